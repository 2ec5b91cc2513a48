export const CONDITION_FIELDS = [
  "number",
  "class",
  "inventor",
  "assignee",
  "keyphrase",
  "industry",
  "technology",
] as const;

/** A field and a normalised term. A query yields one for each of its positive terms. */
export interface SearchCondition {
  field: (typeof CONDITION_FIELDS)[number];
  term: string;
}

export const SEARCH_ACTIONS = [
  "search.custom",
  "search.number",
  "search.industry",
  "search.technology",
] as const;

/** The actions of Trappey et al. 2013, Table 1, then the others that the product records, as a history words them. */
export const ACTION_LABELS = {
  "search.custom": "Searched",
  "search.number": "Searched by number",
  "search.industry": "Searched by industry",
  "search.technology": "Searched by technology",
  "view.single": "Opened",
  "view.compare": "Compared",
  "analysis.chart2d": "Charted two attributes",
  "analysis.chart3d": "Charted three attributes",
  "analysis.quality": "Analysed quality",
  "bookmark.add": "Bookmarked",
  "export.list": "Exported a list",
  "export.single": "Exported a patent",
  "bookmark.remove": "Removed a bookmark",
  "bookmark.verdict": "Gave a verdict",
  "bookmark.tag": "Changed a patent’s categories",
  "bookmark.note": "Changed a note",
  "list.mark": "Marked a list",
  "list.undo": "Undid the marks on a list",
  "category.edit": "Edited a category",
  "subject.edit": "Edited a subject",
  "chart.map": "Worked on a claim chart",
  "paper.edit": "Changed a chart’s papers",
  "attachment.add": "Attached a PDF",
  "attachment.delete": "Deleted an attachment",
  "analysis.answers": "Read a set’s answers",
  "analysis.map": "Viewed a map",
  "briefing.edit": "Worked on a briefing",
  "relevance.set": "Chose a set to screen",
  "relevance.accept": "Changed what counts as probably relevant",
  "relevance.sample": "Drew a random sample",
  "topics.edit": "Changed a topic",
  "results.filter": "Filtered",
  "results.sort": "Sorted",
  "search.save": "Saved a search",
  "search.name": "Named a set",
  "search.delete": "Deleted a line of a search log",
  "watch.add": "Started a watch",
  "watch.change": "Changed a watch",
  "watch.clear": "Cleared hits, or put them back",
  "queue.assign": "Assigned families",
  "queue.change": "Changed an assignment",
  "mention.done": "Put a mention away, or back",
  "export.report": "Exported a report",
  "inventors.rank": "Ranked inventors",
  "shortlist.change": "Changed a shortlist",
  "collection.remove": "Removed a collection",
  "patent.correct": "Corrected a patent",
  "mail.invite": "Mailed an invitation",
  "mail.digest": "Chose a digest",
  "owner.view": "Viewed owners",
  "owner.decide": "Joined or separated owners",
  "owner.export": "Exported groups of owners",
  "recommendation.show": "Was shown recommendations",
  "recommendation.open": "Opened a recommendation",
  "recommendation.dismiss": "Dismissed a recommendation",
};
export type ActionName = keyof typeof ACTION_LABELS;
export const ACTIONS = Object.keys(ACTION_LABELS) as ActionName[];

export const VERDICTS = ["relevant", "maybe", "no"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** An action on more patents than this records the first ones. */
export const MAX_EVENT_PATENTS = 1000;

/** Particulars of an action, such as `verdict` for `bookmark.verdict` or `method` for a recommendation. */
export type EventDetail = Record<string, string | number | boolean>;

/** One thing that one person did, within one team. */
export interface BehaviorEvent {
  userId: string;
  /** Milliseconds since 1970. */
  at: number;
  action: ActionName;
  /** With `userId`, names the search that led to the action. A search event carries its own. */
  search?: string;
  project?: string;
  /** The text typed, on a search event. */
  query?: string;
  conditions: SearchCondition[];
  /** Written numbers. */
  patents: string[];
  detail?: EventDetail;
}

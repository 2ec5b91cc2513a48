import type { Basis } from "@/lib/analysis/briefing/briefing";
import { countGrouped, countKnown, countWhere } from "@/lib/analysis/briefing/landscape";
import { monthName, monthOf, UNPUBLISHED_MONTHS, yearsText } from "@/lib/analysis/briefing/periods";
import { noteOf, shareText } from "@/lib/analysis/briefing/wording";
import { andList, counted, countedFamilies, formatCount } from "@/lib/base/format";
import { withPauses } from "@/lib/base/steps";
import { termRows } from "@/lib/corpus/terms";
import { describeLimits } from "@/lib/query/describe-limits";
import type { Actor } from "@/lib/server/access/actor";
import { ownerDecisions } from "@/lib/server/owners/team-decisions";
import { searchPatents } from "@/lib/server/search/search-patents";
import type { OpenLandscape } from "./open-landscape";

const MOST_COLLECTIONS = 8;

function dataText({ collections, landscape: { periods, size }, set }: OpenLandscape): string {
  const named = collections
    .toSorted((one, other) => other.count - one.count)
    .map(({ name, count }) => `“${name}” (${formatCount(count)})`);
  const rest =
    named.length > MOST_COLLECTIONS ? [counted(named.length - MOST_COLLECTIONS, "more collection")] : [];
  return noteOf(
    `${counted(set.units.indices.length, "publication")} in ${countedFamilies(size)}, from ${andList([...named.slice(0, MOST_COLLECTIONS), ...rest])}.`,
    periods &&
      `The records reach from ${monthName(monthOf(periods.reach[0]))} to ${monthName(monthOf(periods.reach[1]))}.`,
  );
}

function coverageText({ landscape }: OpenLandscape): string {
  const { size, filingYears, owners, living, citations } = landscape;
  const known = {
    "a first filing date": countWhere(size, (family) => filingYears[family]),
    "an owner": countGrouped(owners),
    "a legal status": countKnown(living),
    "a count of citations": countKnown(citations),
  };
  return `Of the families, ${andList(Object.entries(known).map(([field, count]) => `${count > 0 ? shareText(count, size) : "none"} have ${field}`))}.`;
}

async function ownersText(actor: Actor, { spec, set, landscape }: OpenLandscape): Promise<string> {
  const { assignees } = await set.corpus.read("assignees");
  const { terms } = await withPauses(termRows(assignees, set.units));
  const decisions = (await ownerDecisions(actor.teamId)).length;
  return noteOf(
    spec.owners === "current"
      ? `The ${counted(landscape.owners.names.length, "current owner")}, or the applicant where no source names one.`
      : `${counted(terms.length, "applicant name")} as written became ${counted(landscape.owners.names.length, "owner")}.`,
    "Spellings of one organisation are joined, and an inventor is no owner where the family has an organisation.",
    decisions > 0
      ? `The team has made ${counted(decisions, "correction")} to its names.`
      : "Nobody has corrected names by hand, so subsidiaries stand apart.",
  );
}

/** The query, the data and the cleaning behind a set's figures. */
export async function describeBasis(actor: Actor, open: OpenLandscape): Promise<Basis> {
  const { spec, set, landscape } = open;
  const { label, facets, reading, subjectLimit, notices } = await searchPatents(actor, spec, {
    limit: 0,
    facets: Object.keys(spec.filters).length > 0,
  });
  const { periods } = landscape;
  const limits = [
    describeLimits(spec, facets),
    subjectLimit,
    spec.hideRead && "without what the person who made it had read",
    spec.hideDecided && "without what has a verdict",
    spec.since !== undefined && "only what was newly imported",
  ];
  const lines: Basis["lines"] = [
    [
      "Query",
      noteOf(`${label}${spec.text.trim() && reading !== label ? `\nRead as: ${reading}` : ""}`, ...notices),
    ],
    ["Limits", limits.filter(Boolean).join("; ")],
    ["Data", dataText(open)],
    ["Coverage", coverageText(open)],
    [
      "Families",
      "Publications are one family when they share a family id, an application or all their priorities, or list each other. Dates, offices and status come from every known member.",
    ],
    ["Owners", await ownersText(actor, open)],
  ];
  if (periods?.compared) {
    const { earlier, recent } = periods.compared;
    lines.push([
      "Rates",
      `They compare first filings in ${yearsText(recent)} with those in ${yearsText(earlier)}. Later years touch the last ${UNPUBLISHED_MONTHS} months of the records, whose filings are not all published yet.`,
    ]);
  }
  return { label: set.summary.label, families: landscape.size, lines };
}

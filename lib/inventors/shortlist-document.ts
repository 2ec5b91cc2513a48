import { range } from "d3-array";
import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import type { Block, Document, RichText } from "@/lib/documents/document";
import { beginningOf } from "@/lib/text/beginning";
import type { Person } from "./profile";
import { reasonsText, teamName, yearSpan } from "./reasons";
import type { Dossier } from "./reports/dossier";
import type { FieldSummary } from "./reports/summary";
import type { ShortlistEntry } from "./shortlist";

const MOST_YEARS = 20;
const FEWEST_YEARS = 10;
const MOST_EMPLOYERS = 5;
const LONGEST_TITLE = 140;
const LONGEST_FIELD = 300;

export interface PersonPage extends Dossier {
  summary: FieldSummary;
  /** Their main topic and commonest words, or why there are none. */
  subject?: string;
  words: string;
}

export interface DescribedEntry extends ShortlistEntry {
  /** The field, years, method, weights and counting, or why the field cannot be ranked. */
  basis: string;
  pages: Map<string, PersonPage>;
}

const labelled = (label: string, text: string): Block => ({
  kind: "text",
  text: [{ text: `${label}: `, bold: true }, text],
});

function activity({ record: { years }, summary: { lastYear = 0 } }: PersonPage): Block[] {
  if (years.length === 0) return [labelled("Activity", "their patents have no dates.")];
  const last = Math.min(lastYear, years[years.length - 1] + FEWEST_YEARS);
  const first = Math.max(last - MOST_YEARS + 1, Math.min(years[0], last - FEWEST_YEARS + 1));
  const shown = range(first, last + 1);
  const earlier = years.filter((year) => year < first).length;
  const series = [
    { name: "Families", values: shown.map((year) => years.filter((one) => one === year).length) },
  ];
  const title = `Families by year${earlier > 0 ? `, without ${formatCount(earlier)} before ${first}` : ""}`;
  const categories = { title: "First filed", labels: shown.map(String) };
  return [{ kind: "charts", charts: [{ kind: "columns", title, categories, value: "Families", series }] }];
}

function listed(named: string[], count: number, none: string): string {
  return (
    named.join("; ") + (count > named.length ? `; and ${formatCount(count - named.length)} more` : "") || none
  );
}

function facts(page: PersonPage): Block[] {
  const { inventor, record, summary, coInventors, keyPatents } = page;
  const employers = record.employers
    .slice(0, MOST_EMPLOYERS)
    .map(
      ({ name, families, firstYear, lastYear }) =>
        `${name} (${countedFamilies(families)}${lastYear ? `, ${yearSpan(firstYear, lastYear)}` : ""})`,
    );
  const partners = coInventors.map(({ name, shared }) => `${name} (${formatCount(shared)})`);
  return [
    labelled(
      "Reasons",
      `Ranked ${formatCount(inventor.rank)} of ${counted(summary.inventors, "inventor")}. ${reasonsText(page)}`,
    ),
    ...(page.subject ? [labelled("Subject", page.subject)] : []),
    labelled("Words", page.words),
    labelled("Employers", listed(employers, record.employers.length, "none on record")),
    labelled("Co-inventors, with families shared", listed(partners, page.coInventorCount, "none")),
    ...activity(page),
    {
      kind: "table",
      name: inventor.name,
      header: ["Key patent", "Title", "First filed", "Chosen as"],
      widths: [3, 7, 2, 3],
      rows: keyPatents.map(({ number, title = "", date, citations, why }) => [
        number,
        beginningOf(title, LONGEST_TITLE),
        date,
        `${why}${citations ? ` (${counted(citations, "citation")})` : ""}`,
      ]),
    },
  ];
}

function personBlocks(person: Person, entries: DescribedEntry[]): Block[] {
  // Someone who is starred alone and in a team has one page, with what was said of them alone.
  const entry = entries.find(({ people }) => people.length === 1) ?? entries[0];
  const page = entry.pages.get(person.personId);
  const team = entry.people.length > 1 ? ` (with the team of ${teamName(entry.people)})` : "";
  return [
    { kind: "break" },
    { kind: "heading", text: person.name },
    ...(entry.why ? [labelled(`Why${team}`, entry.why.replace(/\s*\n\s*/g, " "))] : []),
    ...(page ? facts(page) : [labelled("No figures", "they are not in this field as it stands today.")]),
    { kind: "text", style: "note", text: entry.basis },
  ];
}

export function basisText([[, field], ...others]: [string, string][]): string {
  const lines = [
    ["Field", beginningOf(field, LONGEST_FIELD)],
    ...others.filter(([name]) => name !== "Filters"),
  ];
  return lines.map(([name, value]) => `${name}: ${value.replace(/\.$/, "")}.`).join(" ");
}

/** The list, and then a page for each person on it. */
export function shortlistDocument(title: string, day: string, starred: DescribedEntry[]): Document {
  // The ranking has each person's commonest spelling.
  const entries = starred.map((entry) => ({
    ...entry,
    people: entry.people.map((person) => entry.pages.get(person.personId)?.inventor ?? person),
  }));
  const people = new Map(entries.flatMap((entry) => entry.people.map((person) => [person.personId, person])));
  const who = ({ people: [head, ...others] }: DescribedEntry): RichText => [
    { text: head.name, bold: true },
    ...(others.length > 0
      ? [{ text: `\nwith ${others.map(({ name }) => name).join(", ")}`, muted: true }]
      : []),
  ];
  return {
    title,
    subtitle: `${counted(people.size, "person", "people")}, with figures as of ${day}`,
    blocks: [
      {
        kind: "table",
        name: "Shortlist",
        header: ["Who", "Employer", "Why"],
        widths: [3, 2, 5],
        rows: entries.map((entry) => [
          { text: who(entry) },
          entry.pages.get(entry.people[0].personId)?.record.employers.at(0)?.name,
          entry.why,
        ]),
      },
      ...[...people.values()].flatMap((person) =>
        personBlocks(
          person,
          entries.filter((entry) => entry.people.some(({ personId }) => personId === person.personId)),
        ),
      ),
    ],
  };
}

import { ascending, sort } from "d3-array";
import { fittingPublications, knownByNumber, type Publication } from "../match-number";
import type { PublicRecord } from "../merge-records";
import { numberBase } from "../number";
import type { Statement } from "./statement";

/** The statements about one publication, and for a team the library's record of it. */
export interface StatementGroup<Library> extends Publication {
  library?: Library;
  statements: Statement[];
}

/** The number that a row of this publication would have got, had it come from Lens without one. */
export function lensNumber({ lensId }: Pick<PublicRecord, "lensId">): string | undefined {
  return lensId && `lens:${lensId}`;
}

const isLensRow = ({ record }: Statement): boolean => record.number.startsWith("lens:");

function groupFor<Library extends { record: PublicRecord }>(
  { record }: Statement,
  groups: StatementGroup<Library>[],
): StatementGroup<Library> | undefined {
  const base = numberBase(record.number);
  const sameBase = groups.filter(({ number }) => numberBase(number) === base);
  const exact = knownByNumber(record.number, sameBase);
  if (exact) return exact;
  const fitting = fittingPublications(record, sameBase);
  if (fitting.length === 1) return fitting[0];
  return groups.find(({ library, statements }) =>
    [...statements, ...(library ? [library] : [])].some((said) => lensNumber(said.record) === record.number),
  );
}

/**
 * Sorts one owner's statements by publication, in the order of their arrival, since a number without a kind joins
 * what fitted it then. Each of the library's records has a group, even if the team says nothing of it.
 */
export function groupStatements<Library extends { record: PublicRecord; notes: { knownAs?: string[] } }>(
  statements: Statement[],
  library: Library[] = [],
): StatementGroup<Library>[] {
  // Where a row fits several of them, as by a Lens id that they share, the first takes it.
  const byNumber = library.toSorted((one, other) => ascending(one.record.number, other.record.number));
  const groups: StatementGroup<Library>[] = byNumber.map((known) => ({
    library: known,
    number: known.record.number,
    publicationDate: known.record.publicationDate,
    knownAs: known.notes.knownAs,
    statements: [],
  }));
  const inOrder = statements.length > 1 ? sort(statements, isLensRow, ({ arrival }) => arrival) : statements;
  for (const statement of inOrder) {
    const { number, publicationDate } = statement.record;
    const group = groups.length > 0 ? groupFor(statement, groups) : undefined;
    if (!group) {
      groups.push({ number, publicationDate, statements: [statement] });
      continue;
    }
    group.statements.push(statement);
    group.publicationDate ??= publicationDate;
    if (number === group.number) continue;
    const gainsKind = !isLensRow(statement) && number.length > group.number.length;
    group.knownAs = [...new Set([...(group.knownAs ?? []), gainsKind ? group.number : number])];
    if (gainsKind) group.number = number;
  }
  return groups;
}

import { randomUUID } from "node:crypto";
import type { PatentChange } from "@/lib/db/patents";
import type { StoredPatent } from "@/lib/patent/record";
import { DATE_FIELDS, type DateField, dateOf, eachField } from "@/lib/query/record-fields";
import { FACETS, type FacetName } from "@/lib/query/search-spec";
import { stem } from "@/lib/text/stem";
import { presentFields } from "../../optional-fields";
import { patentFacets } from "../../patent-facets";
import { ColumnReader } from "../storage/column-reader";
import { LIST_COLUMNS, type Row, SCALAR_COLUMNS, writeRows } from "../storage/columns";
import { dateCode } from "../../sort-keys";
import { hashTexts, secretSeed, TextIds } from "@/lib/math/text-ids";
import { citationKey, keysCitedAs } from "@/lib/patent/citation-keys";
import { fieldFlags, numberOrder } from "../storage/encoding";
import { FacetOrdinals } from "../storage/facet-values";
import type { FileState, IndexFile } from "../storage/index-file";
import { teamsColumn } from "../storage/owners";
import { addPostings } from "./add-postings";
import { mergeSegments } from "./merge-segments";
import { SegmentBuilder } from "./segment-builder";

const DEAD_ROW = Object.fromEntries([
  ...SCALAR_COLUMNS.map((name) => [name, 0]),
  ...LIST_COLUMNS.map((name) => [name, []]),
]) as Row;
/** What is held in memory before it is written. */
const MOST_OCCURRENCES = 6_000_000;
const MOST_ROWS = 16_384;

/** Turns changes into postings and columns. It is valid for as long as nobody else writes to the file. */
export class IndexWriter {
  state: FileState;
  /** By patent id. */
  private readonly slots: (number | undefined)[] = [];
  /** By slot. */
  private readonly textRevisions: number[];
  private readonly ordinals: Record<FacetName, FacetOrdinals>;
  private readonly stemmed = new TextIds(secretSeed());
  private builder: SegmentBuilder;
  private readonly rows = new Map<number, Partial<Row>>();

  constructor(readonly file: IndexFile) {
    this.state = { ...file.state() };
    this.state.build ||= randomUUID();
    this.builder = new SegmentBuilder(this.state.slots);
    const columns = new ColumnReader(file);
    columns.scalars("id", this.state).forEach((id, slot) => (this.slots[id] = slot));
    this.textRevisions = Array.from(columns.scalars("textRevision", this.state));
    const ordinals = FACETS.map((facet) => [facet, new FacetOrdinals(file, facet)]);
    this.ordinals = Object.fromEntries(ordinals) as Record<FacetName, FacetOrdinals>;
  }

  get isFull(): boolean {
    return this.builder.size >= MOST_OCCURRENCES || this.rows.size >= MOST_ROWS;
  }

  readonly hasText = (id: number, textRevision: number): boolean =>
    this.slots[id] !== undefined && this.textRevisions[this.slots[id]] === textRevision;

  apply(change: PatentChange): void {
    const { id, revision, textRevision, patent } = change;
    this.state.revision = revision;
    const known = this.slots[id];
    if (known !== undefined && patent && this.hasText(id, textRevision)) {
      this.rows.set(known, Object.assign(this.rows.get(known) ?? {}, this.linkedValues(patent, change)));
      return;
    }
    if (known !== undefined) {
      this.rows.set(known, DEAD_ROW);
      this.slots[id] = undefined;
      this.state.dead++;
      this.file.sql("INSERT INTO unpurged VALUES (?)").run(known);
    }
    if (!patent) return;
    const slot = (this.slots[id] = this.state.slots++);
    this.textRevisions[slot] = textRevision;
    const own = { id, textRevision, lengths: addPostings(this.builder, slot, patent) };
    this.rows.set(
      slot,
      Object.assign(this.linkedValues(patent, change), own, ownValues(patent)) satisfies Row,
    );
  }

  /** Writes all that was applied. The caller commits. */
  save(): void {
    const { file } = this;
    for (const word of this.builder.words) this.saveStem(word);
    this.builder.write(file);
    mergeSegments(file);
    writeRows(file, this.rows, this.state.revision);
    for (const facet of FACETS) this.ordinals[facet].save(this.state.revision);
    this.state.generation = randomUUID();
    file.setState(this.state);
    this.builder = new SegmentBuilder(this.state.slots);
    this.rows.clear();
  }

  /** Only exact words have postings. A stem is the list of its forms. */
  private saveStem(word: string): void {
    const known = this.stemmed.size;
    if (word < "a" || this.stemmed.addUnkept(word) < known) return;
    const root = stem(word);
    if (root !== word) this.file.sql("INSERT OR IGNORE INTO forms VALUES (?, ?)").run(root, word);
  }

  /** The columns that depend on more than the record's own text. */
  private linkedValues(
    patent: StoredPatent,
    change: PatentChange,
  ): Pick<Row, FacetName | "family" | "added" | "teams"> {
    const { collections } = change;
    const { ordinals } = this;
    const facets = patentFacets(patent);
    return {
      family: patent.family,
      teams: teamsColumn(change),
      collection: collections.map(({ id }) => ordinals.collection.of(String(id))),
      added: collections.map(({ addedRevision }) => addedRevision),
      assignee: facets.assignee.map((value) => ordinals.assignee.of(value)),
      inventor: facets.inventor.map((value) => ordinals.inventor.of(value)),
      class: facets.class.map((value) => ordinals.class.of(value)),
      year: ordinals.year.of(facets.year),
      country: ordinals.country.of(facets.country),
      status: ordinals.status.of(facets.status),
    };
  }
}

function ownValues(
  patent: StoredPatent,
): Pick<Row, "flags" | DateField | "citedBy" | "number" | "citedAs" | "cites"> {
  return {
    flags: fieldFlags(presentFields(patent)),
    ...eachField(DATE_FIELDS, (field) => dateCode(dateOf(patent, field))),
    citedBy: Math.min(patent.citedByCount ?? 0, 2 ** 31 - 1),
    number: numberOrder(patent.number),
    citedAs: [...hashTexts(keysCitedAs([patent.number, ...patent.otherNumbers]))],
    cites: [...hashTexts(patent.cites.map(citationKey))],
  };
}

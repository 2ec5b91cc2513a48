import { atOnce, type Steps } from "@/lib/base/steps";
import { IntList } from "@/lib/math/int-list";
import { singleRows, transposing } from "@/lib/math/sparse-rows";
import { mainClasses, subclassOf } from "@/lib/patent/class-code";
import { numberBase } from "@/lib/patent/number";
import type { StoredPatent } from "@/lib/patent/record";
import type { Catalogue } from "./catalogue";
import { type CatalogueEntry, catalogueEntry, fingerprint } from "./catalogue-entry";
import { ClassLevelReader } from "./class-levels";
import { ContentWordReader } from "./content-words";
import { type Amendment, type BaseListing, byKind, type ByKind, TRAIT_KINDS } from "./listing";
import { openCatalogue } from "./open-catalogue";
import { TraitCollector } from "./trait-collector";

const MAX_TRAITS = 200;
/** A large catalogue keeps fewer words of each invention, so that it holds about this many in all. */
const WORD_BUDGET = 5_000_000;
const WORDS_KEPT = { least: 16, most: 80 };

/** Takes patents one at a time in order of id, so that their records need not be in memory together. */
export class CatalogueBuilder {
  private readonly ids = new IntList();
  private readonly inventions = new IntList();
  private readonly families = new IntList();
  private readonly fingerprints = new IntList();
  private readonly spellings = new IntList();
  private readonly spellingStarts = new IntList();
  private readonly inventionOfFamily = new Map<number, number>();
  private readonly leads = new IntList();
  private readonly leadLengths = new IntList();
  private readonly collectors: ByKind<TraitCollector>;
  private readonly wordReader: ContentWordReader;
  private readonly classReader: ClassLevelReader;

  /** For an amendment, `base` says what the traits are called and how rare they are. */
  constructor(private readonly base?: BaseListing) {
    this.collectors = byKind(
      (kind) =>
        new TraitCollector(
          base && { names: base.names[kind], counts: base.counts[kind], inventions: base.leads.length },
        ),
    );
    const { words, classes } = this.collectors;
    this.wordReader = new ContentWordReader(words.names, words.traits);
    this.classReader = new ClassLevelReader(classes.names, classes.traits);
    this.spellingStarts.push(0);
  }

  add(entry: CatalogueEntry): void {
    const { subclasses, inventors, references } = this.collectors;
    if (this.joinFamily(entry)) this.wordReader.read(entry.text);
    this.ids.push(entry.id);
    this.families.push(entry.family);
    this.fingerprints.push(fingerprint(entry));
    for (const number of [entry.number, ...entry.otherNumbers]) {
      this.spellings.push(references.names.add(number));
      this.spellings.push(references.names.add(numberBase(number)));
    }
    this.spellingStarts.push(this.spellings.length);
    this.classReader.read([...entry.ipc, ...entry.cpc]);
    for (const code of mainClasses(entry)) subclasses.add(subclassOf(code));
    for (const person of entry.people) inventors.add(person);
    for (const number of entry.cites) references.add(numberBase(number));
    for (const kind of TRAIT_KINDS) this.collectors[kind].endPublication();
  }

  /** Tells whether the publication now leads its family. Only a lead's words count. */
  private joinFamily({ family, text }: CatalogueEntry): boolean {
    let invention = this.inventionOfFamily.get(family);
    if (invention === undefined) {
      this.inventionOfFamily.set(family, (invention = this.leads.length));
      this.leads.push(0);
      this.leadLengths.push(-1);
    }
    this.inventions.push(invention);
    if (text.length <= this.leadLengths.items[invention]) return false;
    this.leads.items[invention] = this.ids.length;
    this.leadLengths.items[invention] = text.length;
    return true;
  }

  *finish(): Steps<BaseListing> {
    const [inventions, leads, spellings] = [this.inventions.view(), this.leads.view(), this.spellings.view()];
    const members = yield* transposing(singleRows(inventions), leads.length);
    const share = Math.floor(WORD_BUDGET / (this.base?.leads ?? leads).length);
    const wordLimit = Math.max(WORDS_KEPT.least, Math.min(WORDS_KEPT.most, share));
    const { collectors } = this;
    const weighted = {
      words: yield* collectors.words.finish(singleRows(leads), wordLimit),
      classes: yield* collectors.classes.finish(members, MAX_TRAITS),
      subclasses: yield* collectors.subclasses.finish(members, MAX_TRAITS),
      inventors: yield* collectors.inventors.finish(members, MAX_TRAITS),
      references: yield* collectors.references.finish(members, MAX_TRAITS),
    };
    return {
      publications: {
        ids: this.ids.view(),
        inventions,
        families: this.families.view(),
        fingerprints: this.fingerprints.view(),
      },
      spellings: {
        starts: this.spellingStarts.view(),
        indices: spellings,
        values: new Float32Array(spellings.length),
      },
      leads,
      rows: byKind((kind) => weighted[kind].rows),
      counts: byKind((kind) => weighted[kind].counts),
      names: byKind((kind) => collectors[kind].names.view()),
    };
  }

  /** What was added, in place of the `dropped` inventions of the base. */
  *finishAmendment(dropped: Int32Array): Steps<Amendment> {
    const { publications, spellings, leads, rows, names } = yield* this.finish();
    return { publications, spellings, leads, rows, names, dropped };
  }
}

export function buildCatalogue(patents: Iterable<StoredPatent>): Catalogue {
  const builder = new CatalogueBuilder();
  for (const patent of patents) builder.add(catalogueEntry(patent));
  return atOnce(openCatalogue(atOnce(builder.finish())));
}

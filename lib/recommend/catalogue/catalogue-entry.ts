import { crc32 } from "node:zlib";
import type { StoredPatent } from "@/lib/patent/record";

const MAX_TEXT = 3000;

/** All that a catalogue takes from a patent. */
export interface CatalogueEntry extends Pick<
  StoredPatent,
  "id" | "number" | "otherNumbers" | "family" | "ipc" | "cpc" | "cites"
> {
  text: string;
  people: string[];
}

export function catalogueEntry(patent: StoredPatent): CatalogueEntry {
  const { id, number, otherNumbers, family, ipc, cpc, cites } = patent;
  const body = patent.abstract ?? patent.claims ?? patent.description ?? "";
  const text = `${patent.title ?? ""} ${body}`.slice(0, MAX_TEXT);
  const people = patent.inventors.map(({ personId }) => personId);
  return { id, number, otherNumbers, family, ipc, cpc, cites, text, people };
}

/** Tells a patent that has changed from one that was only written again, as by another team's import. */
export function fingerprint(entry: CatalogueEntry): number {
  const { number, otherNumbers, family, ipc, cpc, cites, people, text } = entry;
  return crc32(`${number}|${otherNumbers}|${family}|${ipc}|${cpc}|${cites}|${people}|${text}`) | 0;
}

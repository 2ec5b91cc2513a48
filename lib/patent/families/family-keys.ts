import { fold } from "@/lib/text/tokens";
import { writtenApplicationNumber } from "../application-number";
import { fingerprint } from "../fingerprint";
import { nameKey } from "../names/read-name";
import { numberBase, numberCountry, numberKind } from "../number";
import type { PublicRecord } from "../merge-records";

const PROBABLE = "~";
const MEMBER = "n";
const SHORTEST_ABSTRACT = 20;
const NO_ABSTRACT = /^.{0,20}(?:no abstract|abstract (?:is )?not (?:yet )?available|abstract unavailable)/i;
/** These offices number applications, grants and utility models in separate series, which overlap. */
const SEPARATE_SERIES = /^(?:JP|KR|TW|CN)/;
const SERIES = [..."ABCDKSUY"];
/** These publish an application and its grant under one number. */
const ONE_NUMBER = /^(?:EP|WO|US|GB|FR|DE|CA|AU|ES|CN(?=\d{9}))/;

/** What a record's source says it shares with the rest of its family. Its title is never among them. */
export function firmKeys(record: PublicRecord): string[] {
  const { number, familyId, applicationNumber, priorityNumbers, familyMembers, otherNumbers } = record;
  const office = numberCountry(number) ?? "";
  const application = applicationNumber && writtenApplicationNumber(applicationNumber, office);
  const priorities = new Set(
    priorityNumbers.map((priority) => writtenApplicationNumber(priority)).filter(Boolean),
  );
  const members = [...familyMembers, ...otherNumbers].filter((member) => member !== number);
  const keys = [
    familyId && !/^(?:0+|-1)$/.test(familyId) && `f${familyId}`,
    application && `a${application}`,
    priorities.size > 0 &&
      `p${priorities.size === 1 ? [...priorities][0] : fingerprint([...priorities].sort().join())}`,
    ...members.map(memberKey),
  ];
  return keys.filter((key): key is string => Boolean(key));
}

/** A record has room for one source's family id and numbers, but a second source's link it just as well. */
export function firmKeysBeyond(
  record: PublicRecord,
  sources: PublicRecord[],
  further: string[] = [],
): string[] | undefined {
  const own = new Set(firmKeys(record));
  const others = [...further, ...sources.flatMap(firmKeys)].filter((key) => !own.has(key));
  return others.length > 0 ? [...new Set(others)] : undefined;
}

/** For a key that says which family a record is in, who says so: the priorities, or one service's family ids. */
export function authorityOf(key: string): string | undefined {
  return key[0] === "p" ? "p" : key[0] === "f" ? key.slice(0, key.indexOf(":") + 1) || "f" : undefined;
}

/** The key that a record leaves for a member that it lists, and that the member looks for. */
function memberKey(number: string): string {
  const series = SEPARATE_SERIES.test(number) ? (numberKind(number)?.[0] ?? "") : "";
  return MEMBER + numberBase(number) + series;
}

/** The keys under which other records may have listed this publication. */
export function ownMemberKeys(number: string): string[] {
  const bare = MEMBER + numberBase(number);
  if (!SEPARATE_SERIES.test(number)) return [bare];
  return numberKind(number) ? [memberKey(number), bare] : [bare, ...SERIES.map((series) => bare + series)];
}

/** The base number of the member that a key lists, if it lists one. */
export function listedBase(key: string): string | undefined {
  return key.startsWith(MEMBER) ? numberBase(key.slice(MEMBER.length)) : undefined;
}

export function keepsNumberAtGrant(number: string): boolean {
  return ONE_NUMBER.test(number);
}

/** Equal for records with the same inventors and the same abstract, which are probably one family. */
export function probableKey({ inventors, abstract = "" }: PublicRecord): string | undefined {
  if (inventors.length === 0 || NO_ABSTRACT.test(abstract)) return undefined;
  const names = inventors.map(nameKey).sort().join();
  let letters = 0;
  const counts = (code: number, index: number): boolean =>
    index < names.length || (isLetter(code) && ++letters > 0);
  const key = PROBABLE + fingerprint(names + fold(abstract), counts);
  return letters < SHORTEST_ABSTRACT ? undefined : key;
}

/** Or a digit, in a folded text. Sources differ in spaces, punctuation and symbols. */
function isLetter(code: number): boolean {
  if (code < 0x370) return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
  return code <= 0x1fff || (code >= 0x3040 && code <= 0xd7ff);
}

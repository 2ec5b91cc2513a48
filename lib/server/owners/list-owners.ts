import { counted } from "@/lib/base/format";
import { onPage } from "@/lib/base/on-page";
import { withPauses } from "@/lib/base/steps";
import type { OwnerDecision } from "@/lib/owners/decisions";
import { nameId } from "@/lib/owners/names";
import { findOwners, ownerRows } from "@/lib/owners/owners";
import { proposeGroups } from "@/lib/owners/proposals";
import type { Resolution } from "@/lib/owners/resolve-owners";
import {
  type DecisionRow,
  type OwnerName,
  type OwnerRow,
  ownersField,
  type ProposedGroup,
} from "@/lib/owners/views";
import type { SearchSpec } from "@/lib/query/search-spec";
import { type Actor, requireMember } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { userNames } from "@/lib/server/accounts/user-names";
import { analysedSet } from "@/lib/server/analysis/analysed-set";
import { requireOwner } from "./decide-owners";
import { openResolution } from "./open-owners";
import { ownerDecisions } from "./team-decisions";

export const PAGE_SIZE = 25;
const OTHER_NAMES = 3;
const MOST_NAMES = 200;

export interface Listing<Row> {
  total: number;
  rows: Row[];
}

interface Ranking {
  label: string;
  resolution: Resolution;
  /** The owners of the search's patents, the largest first. */
  ranked: number[];
  rowOf(owner: number): OwnerRow;
}

async function rankOwners(actor: Actor, spec: SearchSpec): Promise<Ranking> {
  requireMember(actor);
  const { units, summary } = await analysedSet(actor, ownersField(spec), "search");
  const resolution = await openResolution(await scopeOf(actor));
  const { owners, members, names } = resolution;
  const { indices, terms } = await withPauses(ownerRows(owners, units, spec.owners));
  const numbers = terms.map((key) => findOwners(owners, key)[0]);
  const families = new Int32Array(owners.keys.length);
  for (const term of indices) families[numbers[term]]++;
  const rowOf = (owner: number): OwnerRow => {
    const name = owners.names[owner];
    const others = members[owner]
      .map((each) => names[each])
      .filter(({ patents, id }) => patents > 0 && id !== nameId(name));
    return {
      ...{ key: owners.keys[owner], name, isPerson: owners.isPerson[owner] > 0, families: families[owner] },
      otherNames: others.slice(0, OTHER_NAMES).map(({ written }) => written),
      moreNames: Math.max(0, others.length - OTHER_NAMES),
    };
  };
  const ranked = numbers.sort((one, other) => families[other] - families[one] || one - other);
  return { label: summary.label, resolution, ranked, rowOf };
}

/** The owners of a search's patents. `find` keeps those that have a name with all its words. */
export async function listOwners(
  actor: Actor,
  spec: SearchSpec,
  { find = "", page = 1 } = {},
): Promise<Listing<OwnerRow> & { label: string; hasCurrent: boolean }> {
  const { label, resolution, ranked, rowOf } = await rankOwners(actor, spec);
  const { members, names, owners } = resolution;
  const words = nameId(find).split(" ");
  const found = ranked.filter((owner) =>
    members[owner].some((name) => words.every((word) => names[name].id.includes(word))),
  );
  return {
    label,
    hasCurrent: owners.hasCurrent,
    total: found.length,
    rows: onPage(found, page, PAGE_SIZE).map(rowOf),
  };
}

export async function listProposals(
  actor: Actor,
  spec: SearchSpec,
  page: number = 1,
): Promise<Listing<ProposedGroup> & { label: string }> {
  const { label, resolution, ranked, rowOf } = await rankOwners(actor, spec);
  const proposals = await withPauses(proposeGroups(resolution, ranked, await ownerDecisions(actor.teamId)));
  const rows = onPage(proposals, page, PAGE_SIZE).map(({ owner, others }) => ({
    owner: rowOf(owner),
    others: others.map((other) => ({ ...rowOf(other.owner), grounds: other.grounds })),
  }));
  return { label, total: proposals.length, rows };
}

/** An owner's commonest names, and why each is among them. */
export async function listNames(actor: Actor, key: string): Promise<Listing<OwnerName>> {
  const { owners, members, names, joined } = await openResolution(await scopeOf(actor));
  const listed = members[requireOwner(owners, key)].filter((name) => names[name].patents > 0);
  const [usual] = listed;
  const reasonFor = (name: number): OwnerName["reason"] => {
    if (name === usual) return "usual";
    if (joined.groupOf[name] !== joined.groupOf[usual]) return "decided";
    if (names[name].words.join("") === names[usual].words.join("")) return "form";
    return joined.reasons.get(name) ?? "order";
  };
  const rows = listed.slice(0, MOST_NAMES).map((name) => ({
    name: names[name].written,
    publications: names[name].patents,
    reason: reasonFor(name),
  }));
  return { total: listed.length, rows };
}

function some(names: string[]): string {
  const rest = names.length - OTHER_NAMES;
  return names.slice(0, OTHER_NAMES).join("; ") + (rest > 0 ? ` and ${counted(rest, "more name")}` : "");
}

function describe({ kind, groups }: OwnerDecision): string {
  const [{ label, names }, ...others] = groups;
  if (kind === "import") return `Imported ${counted(groups.length, "group")}`;
  if (kind === "separate")
    return `Kept ${some(others.flatMap((other) => other.names))} apart from ${names[0]}`;
  return kind === "join" ? `Joined ${some(names)}` : `Named ${label} as the parent of ${some(names)}`;
}

/** Newest first. */
export async function listDecisions(actor: Actor, page: number = 1): Promise<Listing<DecisionRow>> {
  requireMember(actor);
  const decisions = (await ownerDecisions(actor.teamId)).reverse();
  const shown = onPage(decisions, page, PAGE_SIZE);
  const nameOf = await userNames(shown);
  const rows = shown.map((decision) => ({
    id: decision.id,
    text: describe(decision),
    by: nameOf.get(decision.userId),
    at: decision.createdAt.getTime(),
  }));
  return { total: decisions.length, rows };
}

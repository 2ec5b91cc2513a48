import { range } from "d3-array";
import { beforeEach, expect, it, vi } from "vitest";
import { processCache } from "@/lib/config/process-cache";
import { db } from "@/lib/db/client";
import { heldPatentIds } from "@/lib/db/held-patent-ids";
import { runDueJobs } from "@/lib/jobs/worker";
import { rowOf } from "@/lib/math/sparse-rows";
import {
  type Catalogue,
  leadNumber,
  publicationNumber,
  publicationsOf,
} from "@/lib/recommend/catalogue/catalogue";
import { buildCatalogue } from "@/lib/recommend/catalogue/catalogue-builder";
import { TRAIT_KINDS } from "@/lib/recommend/catalogue/listing";
import { nameAt } from "@/lib/recommend/catalogue/name-table";
import { operator, type PersonActor } from "@/lib/server/access/actor";
import { removeCollection, removeCollectionJob } from "@/lib/server/collections/remove-collection";
import { visiblePatents } from "@/lib/server/patents/find-patents";
import { decideMerge, undoDecision } from "@/lib/server/people/decide";
import { teamDecisions } from "@/lib/server/people/team-corrections";
import { person } from "@/test/actors";
import { act, fieldNumber, FIELDS } from "@/test/behavior";
import { freshDatabase } from "@/test/database";
import { imported, shown } from "@/test/importing";
import { importFields, storeEvents } from "@/test/recommendations";
import { catalogueScope } from "./catalogue-scope";
import { freshCatalogue } from "./fresh-catalogue";
import { recommendPatents } from "./recommend-patents";

vi.mock("./amendment-limit", () => ({ amendmentLimit: () => 10 }));

/** All but the weights, which an amendment leaves as they were. */
const contents = (catalogue: Catalogue) =>
  range(catalogue.leads.length).map((invention) => ({
    lead: leadNumber(catalogue, invention),
    members: publicationsOf(catalogue, invention).map((one) => publicationNumber(catalogue, one)),
    links: [catalogue.cites, catalogue.citers].map((rows) => [...rowOf(rows, invention).indices]),
    traits: TRAIT_KINDS.map((kind) =>
      Array.from(rowOf(catalogue[kind].rows, invention).indices, (id) => nameAt(catalogue[kind].names, id)),
    ),
  }));

/** Checks the team's catalogue against one built from all that it sees, and gives the version of its base. */
async function checkedBase(actor: PersonActor) {
  const scope = await catalogueScope(actor.teamId);
  const { source, value } = await freshCatalogue(scope);
  const patents = await visiblePatents(actor, [...(await heldPatentIds(scope.collectionIds))]);
  expect(contents(value)).toEqual(contents(buildCatalogue(patents)));
  return source.base.version;
}

async function removed(actor, name: string) {
  await removeCollection(actor, (await db().collection.findFirstOrThrow({ where: { name } })).id);
  await runDueJobs([removeCollectionJob]);
}

const many = (first: number) => range(first, first + 11).map((serial) => ({ number: `ZZ${serial}B2` }));

freshDatabase();
let ann: PersonActor;
beforeEach(async () => {
  await importFields();
  await imported([
    {
      number: "ZZ7000001A1",
      title: "Zinc anode",
      familyId: "7",
      inventors: ["Ann Roe"],
      cites: ["ZZ7000005A1"],
    },
    { number: "ZZ7000002A1", title: "Zinc cathode", inventors: ["Wei Zhang"] },
  ]);
  ann = await person("solar", "ann", "lead");
});

it("lays imports, merges and removals over the library's base, until they are too many", async () => {
  const base = await checkedBase(ann);
  const [roe, zhang] = [await shown("ZZ7000001A1"), await shown("ZZ7000002A1")];
  const changes = [
    () =>
      imported([{ number: "ZZ7000003B2", title: "Zinc anode, porous", familyId: "7" }], operator(), "later"),
    () => imported([{ number: "ZZ7000002A1", abstract: "A woven separator", ipc: ["H01M4/02"] }]),
    () => imported([{ number: "ZZ7000005B2", title: "Quince", cites: [fieldNumber(0, 0)] }], ann, "own"),
    () => decideMerge(ann, "merge", roe.inventors[0].personId, zhang.inventors[0].personId),
    () => removed(ann, "own"),
    () => removed(operator(), "main"),
  ];
  for (const change of changes) {
    await change();
    expect(await checkedBase(ann)).toBe(base);
  }
  await imported(many(8000000));
  expect(await checkedBase(ann)).not.toBe(base);
});

it("amends a team's own base, also when a merge that is in it is undone", async () => {
  const [roe, zhang] = [await shown("ZZ7000001A1"), await shown("ZZ7000002A1")];
  await imported(many(8000000), ann, "own");
  await decideMerge(ann, "merge", roe.inventors[0].personId, zhang.inventors[0].personId);
  const base = await checkedBase(ann);
  expect(await checkedBase(await person("wind", "bob"))).not.toBe(base);
  await undoDecision(ann, (await teamDecisions(ann.teamId))[0].id);
  expect(await checkedBase(ann)).toBe(base);
});

it("gives the same scores in a new process, and after another team imports the same patents", async () => {
  await storeEvents(ann, [act("", "view.single", [fieldNumber(0, 0)])]);
  await recommendPatents(ann);
  await imported([{ number: "ZZ7000009B2", title: FIELDS[0].words }], ann, "own");
  const before = await recommendPatents(ann, { top: 40 });
  expect(before.map(({ number }) => number)).toContain("ZZ7000009B2");

  for (const name of ["teams", "catalogues", "catalogue bases"]) processCache(name, 1).clear();
  expect(await recommendPatents(ann, { top: 40 })).toEqual(before);

  const rival = await person("wind", "rival");
  const copies = range(20).map((position) => ({ number: fieldNumber(0, position) }));
  await imported([...copies, { number: "ZZ5000001B2", title: FIELDS[0].words }], rival, "secret");
  await recommendPatents(rival);
  expect(await recommendPatents(ann, { top: 40 })).toEqual(before);
});

import { expect, it } from "vitest";
import { patentRecord } from "../record";
import { groupStatements } from "./group-statements";

it("gives a Lens row to the same record of the library, in whichever order those that share its id are read", () => {
  const lensId = "012-345-678-901-234";
  const library = ["US9000002B2", "EP3000001A1"].map((number) => ({
    record: patentRecord({ number, lensId }),
    notes: {},
  }));
  const record = patentRecord({ number: `lens:${lensId}` });
  const row = { collectionId: 1, source: "Lens", record, arrival: 1, file: 1, latest: 1 };

  for (const read of [library, library.toReversed()]) {
    const takers = groupStatements([row], read).filter(({ statements }) => statements.length > 0);
    expect(takers.map(({ number }) => number)).toEqual(["EP3000001A1"]);
  }
});

import { greatest, sum } from "d3-array";
import type { Bucketed } from "@/lib/analysis/bucketize";
import { type Bucket, isRemainder, valueKey } from "@/lib/analysis/buckets";
import { assigneeKey, assigneeName } from "@/lib/patent/assignee";
import { displayName } from "@/lib/patent/person-name";
import type { StoredPatent } from "@/lib/patent/record";
import type { Actor } from "@/lib/server/access/actor";
import { visiblePatents } from "@/lib/server/patents/find-patents";

const EXAMPLES = 7;

const SPELLINGS = {
  assignee: ({ assignees }: StoredPatent) => assignees.map((name) => [assigneeKey(name), assigneeName(name)]),
  inventor: ({ inventors }: StoredPatent) =>
    inventors.map((inventor) => [inventor.personId, displayName(inventor)]),
};

/** Labels people and companies with their usual spelling on the set's own patents, never on another team's. */
export async function nameBuckets(
  actor: Actor,
  attribute: keyof typeof SPELLINGS,
  { buckets, column }: Bucketed,
  ids: Int32Array,
): Promise<Bucket[]> {
  const wanted = buckets.map((bucket) => (isRemainder(bucket) ? 0 : Math.min(EXAMPLES, bucket.patents)));
  const examples: number[] = [];
  for (let place = 0, lacking = sum(wanted); lacking > 0; place++) {
    const before = lacking;
    for (let index = column.starts[place]; index < column.starts[place + 1]; index++) {
      if (wanted[column.codes[index]]-- > 0) lacking--;
    }
    if (lacking < before) examples.push(ids[place]);
  }
  const spellings = (await visiblePatents(actor, examples)).flatMap(SPELLINGS[attribute]);
  return buckets.map((bucket) => {
    const own = spellings.filter(([value]) => valueKey(value) === bucket.key).map(([, spelling]) => spelling);
    const usual = greatest(own, (spelling) => own.filter((other) => other === spelling).length);
    return { ...bucket, label: usual ?? bucket.label };
  });
}

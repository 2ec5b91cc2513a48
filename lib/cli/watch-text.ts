import { counted, countedFamilies } from "@/lib/base/format";
import type { FedWatch } from "@/lib/watches/views";

export function watchesJson(watches: FedWatch[]): object[] {
  return watches.map(({ name, project, hits, outside, lacking }) => ({
    name,
    project: project.name,
    hits,
    notCovered: outside,
    lackingField: lacking?.families ?? 0,
  }));
}

function watchLine({ name, project, hits, outside, lacking }: FedWatch): string {
  const parts = [`  ${name} (${project.name}): ${counted(hits, "hit")}.`];
  if (outside > 0)
    parts.push(`It does not cover this collection, and so misses ${counted(outside, "match", "matches")}.`);
  if (lacking) {
    const families = countedFamilies(lacking.families);
    parts.push(
      `${families} in this collection came with no ${lacking.fields}, so it may miss something there.`,
    );
  }
  return parts.join(" ").replace(/\p{Cc}/gu, " ");
}

/** What an import did for the watches, where there are any. */
export function watchLines(watches?: FedWatch[]): string[] {
  if (!watches) return [];
  return watches.length === 0 ? ["No watch got a new hit."] : ["Watches:", ...watches.map(watchLine)];
}

import { AppError } from "@/lib/base/app-error";
import { entriesFor } from "@/lib/db/class-entries";
import {
  type ClassEntry,
  entrySymbols,
  type Scheme,
  SCHEMES,
  subgroupsUnder,
} from "@/lib/patent/class-scheme";
import type { ClassLeaf } from "@/lib/query/class-leaf";
import { allLeaves } from "@/lib/query/positive-leaves";
import type { QueryNode } from "@/lib/query/tree";

export interface ResolvedSubtrees {
  tree: QueryNode;
  /** Each names subgroups for which the tree may hold less than the query means. */
  notices: string[];
}

const REMEDY = "An admin can import one like any other file.";
const NAMED = 5;

function withLeaves(node: QueryNode, replace: (leaf: ClassLeaf) => ClassLeaf): QueryNode {
  if ("children" in node) return { ...node, children: node.children.map((one) => withLeaves(one, replace)) };
  if (node.type === "not") return { ...node, child: withLeaves(node.child, replace) };
  return "subtree" in node ? replace(node) : node;
}

/** The symbols under a subgroup, and the scheme for want of which there may be more. */
function lookUp(leaf: ClassLeaf, entries: ClassEntry[]): { under?: string[]; lacking?: Scheme } {
  const groups = entries.filter(({ symbol }) => entrySymbols(leaf.code).includes(symbol));
  const subtrees = new Map<Scheme, string[]>();
  for (const { scheme, subgroups } of groups) {
    const index = subgroups.findIndex(([symbol]) => symbol === leaf.code);
    if (index < 0) continue;
    subtrees.set(
      scheme,
      subgroupsUnder(subgroups, index).map(([symbol]) => symbol),
    );
  }
  const searched = SCHEMES.filter((scheme) => leaf.type === "main-class" || leaf.fields.includes(scheme));
  const found = searched.flatMap((scheme) => subtrees.get(scheme) ?? []);
  if (!searched.some((scheme) => subtrees.has(scheme))) {
    // The CPC refines the IPC, and so comes close to it. The reverse is far from true.
    return { lacking: searched[0], under: searched[0] === "ipc" ? subtrees.get("cpc") : undefined };
  }
  // A subgroup that only one scheme has, in a main group that both have, is not lacking from the other.
  const lacking = searched.find((scheme) => !groups.some((group) => group.scheme === scheme));
  return { under: [...new Set(found)], lacking };
}

function refusal(code: string, scheme: Scheme, text: string): AppError {
  const place = new RegExp(`${code.slice(0, 4)}[\\s\\d-]*\\\\?/\\s*${code.split("/")[1]}(?!\\d)`, "i");
  return new AppError(
    "invalid",
    `${code}/low cannot be searched, since no imported ${scheme.toUpperCase()} scheme says what is under ${code}. ` +
      `${REMEDY} Meanwhile ${code}/exact finds the symbol alone, and ${code.split("/")[0]} its whole main group.`,
    Math.max(0, text.search(place)),
  );
}

function named(codes: Set<string>): string {
  const rest = codes.size - NAMED;
  return [...codes].slice(0, NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** Writes out what the imported schemes indent under a query's subgroups. `text` is the query, to place a refusal. */
export async function resolveSubtrees(tree: QueryNode, text: string = ""): Promise<ResolvedSubtrees> {
  const leaves = allLeaves(tree).filter((leaf): leaf is ClassLeaf => "subtree" in leaf);
  if (leaves.length === 0) return { tree, notices: [] };
  const entries = await entriesFor(leaves.map(({ code }) => code));
  const [partial, byCpc] = [new Set<string>(), new Set<string>()];
  const resolved = withLeaves(tree, ({ subtree, ...leaf }) => {
    const { under, lacking } = lookUp(leaf, entries);
    if (lacking === "ipc" && under) byCpc.add(leaf.code);
    else if (lacking && subtree === "required") throw refusal(leaf.code, lacking, text);
    else if (lacking) partial.add(leaf.code);
    return under ? { ...leaf, under } : leaf;
  });
  const notices = [
    partial.size > 0 &&
      `This search leaves out subgroups under ${named(partial)}, since no imported scheme lists them. ${REMEDY}`,
    byCpc.size > 0 &&
      `IPC subgroups under ${named(byCpc)} are taken from the CPC scheme, which lacks a few, since no imported IPC scheme lists them.`,
  ];
  return { tree: resolved, notices: notices.filter((notice) => notice !== false) };
}

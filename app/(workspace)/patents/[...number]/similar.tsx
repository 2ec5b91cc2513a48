import type { ReactNode } from "react";
import { ReferenceList } from "@/components/patent/reference-list";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import type { PatentDetails } from "@/lib/analysis/patent-details";
import { attempt } from "@/lib/base/result";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import { getSimilar } from "@/lib/server/patents/get-similar";
import { pageActor } from "@/lib/server/web/page-actor";

export async function Similar({
  patent,
  from,
}: {
  patent: PatentDetails["patent"];
  from: SearchSpec;
}): Promise<ReactNode> {
  const actor = await pageActor();
  const similar = await attempt(() => getSimilar(actor, patent.id, from.project));
  if (!similar.ok || similar.value.length === 0) return null;
  const all = specHref("/search", { kind: "similar", ref: patent.number, project: from.project });
  return (
    <Card
      title="Similar patents"
      actions={
        <TextLink href={all} aria-label="See all similar patents">
          See all
        </TextLink>
      }
    >
      <ReferenceList references={similar.value} from={from} compareWith={patent.number} />
    </Card>
  );
}

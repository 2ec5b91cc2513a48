import { Download } from "lucide-react";
import { workspacePage } from "@/app/page-guard";
import { PdfReader } from "@/components/attachments/pdf-reader";
import { ClaimTree } from "@/components/patent/claim-tree";
import { Badge } from "@/components/ui/badge";
import { DownloadButton } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { paperHref } from "@/lib/claim-chart/chart";
import type { Source } from "@/lib/claim-chart/mapping";
import { patentHref } from "@/lib/query/search-url";
import { openAttachment } from "@/lib/server/attachments/get-attachments";
import { getSubject } from "@/lib/server/subjects/get-subject";
import { Record } from "../../record";

export const metadata = { title: "PDF" };

/** In characters. */
const CLAIMS_SHOWN = 200_000;

export default workspacePage<{ id: string }>(async ({ actor, params: { id }, query }) => {
  const { attachment, file, project, patent, paper } = await openAttachment(
    actor,
    id,
    query.get("project") ?? undefined,
  );
  const subject = await getSubject(actor, project);
  const source: Source | undefined = paper
    ? { type: "paper", paperId: paper.id }
    : patent && { type: "patent", patentId: patent.id };
  return (
    <Page width="wide">
      {patent && <Record action="view.single" project={project} patents={[patent.number]} />}
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1">
          <h1 className="truncate text-base font-semibold">
            {attachment.name} {attachment.restricted && <Badge tone="warn">restricted</Badge>}
          </h1>
          <p className="truncate text-muted">
            {paper && <TextLink href={paperHref(paper.projectId, paper.id)}>{paper.title}</TextLink>}
            {patent && (
              <TextLink href={patentHref(patent.number, { project })}>
                {patent.number} {patent.title}
              </TextLink>
            )}
            {!source && "Its patent is no longer in your collections."}
          </p>
        </div>
        <DownloadButton small href={`/api/attachments/${id}`}>
          <Download aria-hidden /> Download
        </DownloadButton>
      </div>
      <PdfReader
        key={id}
        attachment={id}
        file={file}
        charting={subject && source && { project: subject.projectId, source }}
      >
        {patent?.claims && (
          <>
            <h2 className="font-semibold">Claims</h2>
            <ClaimTree claims={patent.claims.slice(0, CLAIMS_SHOWN)} />
            {patent.claims.length > CLAIMS_SHOWN && (
              <p className="text-muted">The rest is too long to show.</p>
            )}
          </>
        )}
      </PdfReader>
    </Page>
  );
});

import type { ReactNode } from "react";
import { RefreshOnReturn } from "@/components/outbox/refresh-on-return";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/link";
import { counted, formatCount } from "@/lib/base/format";
import { newSearchId } from "@/lib/base/search-id";
import { homeHref } from "@/lib/projects/project-tabs";
import { type ProjectSummary, STANDING_LABELS, STANDINGS } from "@/lib/projects/project-view";
import { PURPOSE_WORDS } from "@/lib/projects/purpose";
import { STANDING_TONES } from "./decision-badges";
import { AccessBadge } from "./project-frame";

/** Projects with their progress. It counts the project's work, and never one person's. */
export function ProjectList({ projects }: { projects: ProjectSummary[] }): ReactNode {
  return (
    <>
      <RefreshOnReturn stamp={newSearchId()} />
      <ul aria-label="Projects" className="-my-2.5 divide-y">
        {projects.map((project) => (
          <li key={project.id} className="flex flex-col gap-1 py-2.5">
            <div>
              <TextLink href={homeHref(project)} className="text-base font-medium">
                {project.name}
              </TextLink>{" "}
              <AccessBadge project={project} />
            </div>
            {project.description && <p className="line-clamp-2 text-muted">{project.description}</p>}
            <div className="flex flex-wrap items-center gap-1.5 text-xs text-muted tabular-nums">
              {project.purpose !== "general" && (
                <span className="font-medium">{PURPOSE_WORDS[project.purpose].label}</span>
              )}
              {STANDINGS.filter((standing) => project.progress[standing] > 0).map((standing) => (
                <Badge key={standing} tone={STANDING_TONES[standing]}>
                  {STANDING_LABELS[standing]}: {formatCount(project.progress[standing])}
                </Badge>
              ))}
              {project.purpose === "general" &&
                STANDINGS.every((standing) => project.progress[standing] === 0) && (
                  <span>No references yet.</span>
                )}
              {project.searches > 0 && <span>{counted(project.searches, "search", "searches")} logged</span>}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

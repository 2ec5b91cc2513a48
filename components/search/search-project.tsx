"use client";

import { type ReactNode, useEffect } from "react";
import { ProjectPicker, rememberProject } from "@/components/projects/project-picker";
import { useWindowEvent } from "@/components/ui/use-window-event";
import type { ProjectName } from "@/lib/projects/project-view";

/** Shows the project of the next search. The page's links use it too, whatever another tab has chosen since. */
export function SearchProject({
  projects,
  project,
}: {
  projects: ProjectName[];
  project?: string;
}): ReactNode {
  useEffect(() => rememberProject(project), [project]);
  useWindowEvent("focus", () => rememberProject(project));
  return <ProjectPicker projects={projects} current={project} />;
}

"use client";

import { FolderOpen } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import { type ComponentProps, type ReactNode, useEffect } from "react";
import { LinkButton } from "@/components/ui/button";
import { Select } from "@/components/ui/fields";
import { useNavigation } from "@/components/ui/use-navigation";
import { PROJECT_COOKIE, type ProjectName } from "@/lib/projects/project-view";

export function rememberProject(project: string = ""): void {
  document.cookie = `${PROJECT_COOKIE}=${encodeURIComponent(project)}; path=/; samesite=lax; max-age=2592000`;
}

interface ProjectSelectProps extends ComponentProps<"select"> {
  projects: ProjectName[];
  /** What to call the person's own, whose value is empty. */
  own: string;
}

export function ProjectSelect({ projects, own, value, ...props }: ProjectSelectProps): ReactNode {
  const shared = projects.filter(({ personal }) => !personal);
  const options = shared.map(({ id, name, restricted }) => [id, restricted ? `${name} (restricted)` : name]);
  return (
    <Select
      {...props}
      value={shared.find(({ id }) => id === value)?.id ?? ""}
      options={[["", own], ...options]}
    />
  );
}

/** Chooses the project being worked in, which lives in the URL. The next search starts in it too. */
export function ProjectPicker({
  projects,
  current,
}: {
  projects: ProjectName[];
  current?: string;
}): ReactNode {
  const { navigate } = useNavigation();
  const [pathname, params] = [usePathname(), useSearchParams()];
  useEffect(() => {
    if (current) rememberProject(current);
  }, [current]);
  const choose = (project: string): void => {
    rememberProject(project);
    const next = new URLSearchParams(params);
    if (project) next.set("project", project);
    else next.delete("project");
    navigate(`${pathname}?${next}`, { scroll: false });
  };

  return (
    <div className="flex min-w-0 items-center gap-1 print:hidden">
      <label className="flex min-w-0 items-center gap-2 text-xs text-muted">
        Project
        <ProjectSelect
          className="max-w-56 text-sm text-ink"
          projects={projects}
          value={current}
          own="My bookmarks"
          onChange={(event) => choose(event.target.value)}
        />
      </label>
      {current && (
        <LinkButton
          small
          tone="quiet"
          href={`/projects/${current}`}
          aria-label="Go to the project"
          title="Go to the project"
        >
          <FolderOpen aria-hidden />
        </LinkButton>
      )}
    </div>
  );
}

import type { ReactNode } from "react";
import { ProjectSelect } from "@/components/projects/project-picker";
import { Field } from "@/components/ui/fields";
import type { ProjectName } from "@/lib/projects/project-view";

interface ProjectFieldProps {
  projects: ProjectName[];
  /** With none, the person's own. */
  value?: string;
  /** Without it, the project is given. */
  onChange?(project: string | undefined): void;
  hint: string;
}

export function ProjectField({ projects, value, onChange, hint }: ProjectFieldProps): ReactNode {
  return (
    <Field label="Project" hint={hint}>
      <ProjectSelect
        projects={projects}
        value={value}
        own="My bookmarks (only you)"
        disabled={!onChange}
        onChange={(event) => onChange?.(event.target.value || undefined)}
      />
    </Field>
  );
}

"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Field, Input, Select } from "@/components/ui/fields";
import { OneTimeLink } from "@/components/ui/one-time-link";
import type { Action } from "@/lib/base/result";
import type { Role } from "@/lib/base/roles";

type Invite = Action<{ role: Role; label?: string }, { path: string }>;

export function InviteForm({ invite }: { invite: Invite }): ReactNode {
  const [path, setPath] = useState<string>();
  const create: Invite = async (fields, pageTeam) => {
    const result = await invite(fields, pageTeam);
    if (result.ok) setPath(result.value.path);
    return result;
  };
  return (
    <>
      <ActionForm action={create} submitLabel="Create link" inline reset>
        <Field label="For whom (a reminder for you)">
          <Input name="label" maxLength={80} />
        </Field>
        <Field label="Role">
          <Select name="role">
            <option value="member">Member: searches and imports</option>
            <option value="lead">Lead: also runs the team</option>
            <option value="expert">Expert: only judges studies</option>
          </Select>
        </Field>
      </ActionForm>
      {path && <OneTimeLink path={path} />}
    </>
  );
}

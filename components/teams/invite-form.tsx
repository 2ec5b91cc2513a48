"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Field, Input, Select } from "@/components/ui/fields";
import { OneTimeLink } from "@/components/ui/one-time-link";
import type { Action } from "@/lib/base/result";
import type { Role } from "@/lib/base/roles";

type Invite = Action<{ role: Role; label?: string; email?: string }, { path: string }>;

export function InviteForm({ invite, canMail }: { invite: Invite; canMail: boolean }): ReactNode {
  const [made, setMade] = useState<{ path: string; email?: string }>();
  return (
    <>
      <ActionForm
        action={invite}
        onDone={({ path }, { email }) => setMade({ path, email: email as string | undefined })}
        submitLabel="Create link"
        inline
        reset
      >
        <Field label="For whom (a reminder for you)">
          <Input name="label" maxLength={80} />
        </Field>
        {canMail && (
          <Field label="Also mail it to">
            <Input name="email" type="email" maxLength={200} />
          </Field>
        )}
        <Field label="Role">
          <Select name="role">
            <option value="member">Member: searches and imports</option>
            <option value="lead">Lead: also runs the team</option>
            <option value="expert">Expert: only judges studies</option>
          </Select>
        </Field>
      </ActionForm>
      {made?.email && <p role="status">The link is on its way to {made.email}.</p>}
      {made && <OneTimeLink path={made.path} />}
    </>
  );
}

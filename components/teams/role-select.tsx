"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Select } from "@/components/ui/fields";
import type { Action } from "@/lib/base/result";
import { type Role, ROLES } from "@/lib/base/roles";

interface RoleSelectProps {
  userId: string;
  name: string;
  role: Role;
  change: Action<{ userId: string; role: Role }>;
}

/** An arrow key changes a list's value, so a role changes only by the button that then appears. */
export function RoleSelect({ userId, name, role, change }: RoleSelectProps): ReactNode {
  const [chosen, setChosen] = useState(role);
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Select
        aria-label={`Role of ${name}`}
        value={chosen}
        onChange={(event) => setChosen(event.target.value as Role)}
        options={ROLES}
      />
      {chosen !== role && (
        <ActionButton small tone="primary" action={change} input={{ userId, role: chosen }}>
          Change to {chosen}
        </ActionButton>
      )}
    </div>
  );
}

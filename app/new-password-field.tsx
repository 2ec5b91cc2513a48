import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/fields";
import { MIN_PASSWORD_LENGTH } from "@/lib/server/accounts/credentials";

export function NewPasswordField({ label, name }: { label: string; name: string }): ReactNode {
  return (
    <Field label={label} hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}>
      <Input
        name={name}
        type="password"
        autoComplete="new-password"
        minLength={MIN_PASSWORD_LENGTH}
        required
      />
    </Field>
  );
}

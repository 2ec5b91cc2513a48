import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";

interface ChoiceProps<Key extends string> {
  label: string;
  options: Record<Key, string>;
  value: Key;
  onChange: (value: Key) => void;
  className?: string;
}

export function Choice<Key extends string>({ label, onChange, ...props }: ChoiceProps<Key>): ReactNode {
  return <Select aria-label={label} onChange={({ target }) => onChange(target.value as Key)} {...props} />;
}

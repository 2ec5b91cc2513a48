"use client";

import { Check, X } from "lucide-react";
import { type ReactNode, type Ref, useId, useState } from "react";
import { Input, leaveWhenDone } from "@/components/ui/fields";
import { type Category, findByName } from "@/lib/projects/categories";
import { CategoryBadge } from "./category-badges";
import type { MarksProps } from "./verdict-buttons";

interface CategoryEditorProps extends MarksProps {
  /** The project's, to choose from. Any other name makes a new one. */
  categories?: Category[];
  /** For a row of a table. */
  dense?: boolean;
  ref?: Ref<HTMLInputElement>;
}

export function CategoryEditor({
  marks,
  onChange,
  categories = [],
  dense,
  ref,
}: CategoryEditorProps): ReactNode {
  const [typed, setTyped] = useState("");
  const list = useId();
  const place = (name: string, on: boolean): void => onChange({ type: "category", name, on });
  const add = (): void => {
    setTyped("");
    if (typed.trim()) place(findByName(categories, typed)?.name ?? typed.trim(), true);
  };
  const [focused, setFocused] = useState(false);
  return (
    <div
      className={dense ? "flex items-center gap-1 whitespace-nowrap" : "flex flex-wrap items-center gap-1"}
    >
      {marks.categories.map((category) => (
        <CategoryBadge key={category.name} category={category}>
          {category.source === "guess" && (
            <button
              type="button"
              aria-label={`Confirm the category ${category.name}`}
              onClick={() => place(category.name, true)}
            >
              <Check aria-hidden className="size-3.5" />
            </button>
          )}
          <button
            type="button"
            aria-label={`Take out of ${category.name}`}
            onClick={() => place(category.name, false)}
          >
            <X aria-hidden className="size-3.5" />
          </button>
        </CategoryBadge>
      ))}
      <Input
        ref={ref}
        aria-label="Add a category"
        placeholder={dense ? "+" : "Add a category"}
        className={
          dense
            ? "h-6! w-8 max-w-none! shrink-0 border-transparent bg-transparent! px-1! text-xs focus:w-32"
            : "h-7! w-36 text-xs"
        }
        maxLength={80}
        list={focused ? list : undefined}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={() => setFocused(true)}
        onBlur={() => {
          setFocused(false);
          add();
        }}
        onKeyDown={leaveWhenDone}
      />
      {focused && (
        <datalist id={list}>
          {categories.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
      )}
    </div>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorText } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/lib/base/result";
import type { CountedCategory, Learned } from "@/lib/projects/categories";

interface LearnButtonProps {
  project: string;
  category: CountedCategory;
  learn: Action<{ project: string; id: string }, Learned>;
}

export function LearnButton({ project, category, learn }: LearnButtonProps): ReactNode {
  const router = useRouter();
  const { run, pending, disabled, error } = useAction(learn);
  const [lack, setLack] = useState<string>();
  const click = async (): Promise<void> => {
    const result = await run({ project, id: category.id });
    setLack(result.ok ? result.value.lack : undefined);
    router.refresh();
  };
  return (
    <>
      <Button small disabled={disabled} onClick={click}>
        {pending ? "Learning…" : category.hasGuesses ? "Learn again" : "Learn from examples"}
      </Button>
      <ErrorText className="order-last basis-full">{error ?? lack}</ErrorText>
    </>
  );
}

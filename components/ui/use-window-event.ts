import { useEffect, useEffectEvent } from "react";

/**
 * Hears the events that reach the window, for as long as the component is shown. Not for `beforeunload`,
 * which the router fires while React renders.
 */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  { capture = false } = {},
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const leaving = new AbortController();
    window.addEventListener(type, (event) => hear(event), { capture, signal: leaving.signal });
    return () => leaving.abort();
  }, [type, capture]);
}

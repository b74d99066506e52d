import { useEffect, useState } from 'react';

/** A ref, and whether its element is on the screen of a tab that is shown. */
export function useInView(): [(element: Element | null) => void, boolean] {
  const [element, setElement] = useState<Element | null>(null);
  const [inView, setInView] = useState(false);
  useEffect(() => {
    if (!element) return;
    let onScreen = false;
    const update = (): void => setInView(onScreen && !document.hidden);
    const observer = new IntersectionObserver((entries) => {
      onScreen = Boolean(entries.at(-1)?.isIntersecting);
      update();
    });
    observer.observe(element);
    document.addEventListener('visibilitychange', update);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', update);
    };
  }, [element]);
  return [setElement, inView];
}

const QUICK = 450;
const NEAR = 40;

/**
 * Drops the second tap of a pair if the first has changed the scene, since it would land on
 * something that the player has not seen yet. A button of the class "repeats" may be tapped again.
 */
export function guardDoubleTaps(scene: () => string): void {
  let last: { event: PointerEvent; scene: string } | undefined;
  let isDropping = false;

  function isSecondTap(event: PointerEvent): boolean {
    if (!last || last.scene === scene()) return false;
    const { timeStamp, clientX, clientY, target } = last.event;
    const isRepeat =
      target === event.target && target instanceof Element && target.matches(".repeats");
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    return !isRepeat && event.timeStamp - timeStamp < QUICK && distance < NEAR;
  }

  function drop(event: Event): void {
    if (!isDropping) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener(
    "pointerdown",
    (event) => {
      isDropping = isSecondTap(event);
      if (!isDropping) last = { event, scene: scene() };
      drop(event);
    },
    true,
  );
  addEventListener("pointerup", drop, true);
  // A click by the keyboard or a screen reader is no part of a tap.
  addEventListener("click", (event) => event.detail > 0 && drop(event), true);
}

import type { Hud } from "../../render/hud/hud.ts";

const REFRESH_MS = 1000;

interface Line {
  readonly element: HTMLElement;
  readonly content: Text;
  key?: string;
  text?: string;
}

/** What the HUD says, as unseen text, for screen readers. */
export class Captions implements Disposable {
  readonly element = Object.assign(document.createElement("div"), { className: "hud unseen" });
  /** What each line was last given: reading it back from the page costs more than all the rest. */
  readonly #lines: Line[] = [];
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(hud: Hud) {
    this.#timer = setInterval(() => this.#refresh(hud), REFRESH_MS);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.element.remove();
  }

  #refresh({ parts }: Hud): void {
    const lines = this.#lines;
    while (lines.length > parts.length) lines.pop()!.element.remove();
    for (let i = 0; i < parts.length; i++) {
      const { node, key = "" } = parts[i];
      const line = lines[i] ??= this.#addLine();
      const text = node.shown ? node.text : "";
      if (line.key !== key) line.element.dataset.element = line.key = key;
      if (line.text !== text) line.content.data = line.text = text;
    }
  }

  #addLine(): Line {
    const element = this.element.appendChild(document.createElement("div"));
    return { element, content: element.appendChild(new Text()) };
  }
}

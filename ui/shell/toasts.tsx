import { X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { Wording } from "../controls/status.tsx";
import { dismiss, toasts } from "../state/notices.ts";
import { t } from "../text/translate.ts";

/** The passing messages. */
export function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((toast) => (
        <div key={toast.topic ?? toast} class={`toast row ${toast.tone}`}>
          <Wording headline={toast.headline}>{toast.text}</Wording>
          {toast.action && <Button onClick={() => (dismiss(toast), toast.action!.run())}>{toast.action.label}</Button>}
          <Button icon={X} tone="quiet" label={t("Dismiss")} onClick={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  );
}

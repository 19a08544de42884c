<!-- @component An army as text, in each of its forms, to read and to copy. -->
<script lang="ts" module>
  import type { Form } from '#shared/armies/text-lists/writing/forms';

  /** Whoever copies one army for a chat will copy the next for it too. */
  let form = $state<Form>('full');
</script>

<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import { armyAsText } from '#shared/armies/army-text';
  import type { Army } from '#shared/armies/records';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import Button from '../../../ui/Button.svelte';
  import { copyText } from '../../../ui/clipboard';
  import Dialog from '../../../ui/Dialog.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { useToasts } from '../../../ui/toasts.svelte';

  const FORMS = [
    { id: 'short', label: 'Short, for a chat' },
    { id: 'full', label: 'Full, for a tournament' },
    { id: 'markdown', label: 'Markdown' },
  ] as const;

  let { army, onclose }: { army: Army; onclose: () => void } = $props();
  const library = useLibrary();
  const toasts = useToasts();
  const read = useArmiesRead(() => [army]);
  const text = $derived(read.done ? armyAsText(army, ruleSetIn(library, army.ruleSet), library, form) : '');

  /** New text puts the caret at its end, and the reasons why an army is illegal are at its top. */
  function fromTheTop(area: HTMLTextAreaElement): void {
    if (!text) return;
    area.setSelectionRange(0, 0);
    area.scrollTop = 0;
  }

  function copy(): void {
    if (!text) return;
    void copyText(text, nameOf(army), toasts);
    onclose();
  }
</script>

<Dialog title="Copy {nameOf(army)} as text" wide instant {onclose} onsubmit={copy}>
  <Tabs label="Form" tabs={FORMS} selected={form} onselect={(id) => (form = id)}>
    <textarea readonly rows="16" aria-label="The army as text" value={text} {@attach fromTheTop}></textarea>
  </Tabs>
  {#snippet actions()}
    <span class="hint">{counted(text.length, ['character', 'characters'])}</span>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" icon={ClipboardCopy} disabled={!text}>Copy</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    width: 100%;
    font:
      var(--text-sm) / 1.4 ui-monospace,
      monospace;
    resize: none;
  }

  span {
    margin-inline-end: auto;
  }
</style>

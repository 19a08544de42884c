<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { LIBRARY_FILE_PATH } from '#shared/backups/api';
  import { exportWarning, LIBRARY_FILE_ENDING } from '#shared/backups/library-file';
  import { call } from '../../library/call';
  import { useShell } from '../../navigation/importing';
  import Button from '../../ui/Button.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import Section from './Section.svelte';

  const [shell, toasts] = [useShell(), useToasts()];
  let picker: HTMLInputElement;
  let saving = $state(false);

  async function save(): Promise<void> {
    if (saving) return;
    saving = true;
    const outcome = await call('library/export', {}).finally(() => (saving = false));
    if (outcome.is === 'download') {
      Object.assign(document.createElement('a'), { href: LIBRARY_FILE_PATH, download: outcome.name }).click();
    } else if (outcome.is === 'saved') {
      toasts.say(`Saved the library as ${outcome.path}.`);
      if (outcome.warnings.length > 0) toasts.warn(exportWarning(outcome.warnings));
    }
  }

  function open(): void {
    const [source] = picker.files!;
    picker.value = '';
    if (source) shell.startImport({ source });
  }
</script>

<Section
  name="moving"
  title="Another computer"
  about="One .sandtable file holds the whole library, games and photos included."
>
  <div class="row">
    <Button icon={Download} onclick={save}>Export the library</Button>
    <Button icon={Upload} onclick={() => picker.click()}>Import a library</Button>
    <input bind:this={picker} type="file" hidden accept={LIBRARY_FILE_ENDING} onchange={open} />
  </div>
  {#if saving}<Progress label="Saving the library" />{/if}
</Section>

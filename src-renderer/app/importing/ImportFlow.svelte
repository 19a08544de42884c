<!-- @component The one way in for any file or pasted text: it is read, and then previewed according to its kind. -->
<script lang="ts">
  import { onDestroy, onMount, type Component } from 'svelte';
  import type { Imported } from '#shared/app/read-import';
  import { optionsUnder } from '#shared/armies/muster';
  import { isLibraryFile } from '#shared/backups/library-file';
  import { nameOf } from '#shared/base/names';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { useShell, type ImportRequest } from '../../navigation/importing';
  import type { PreviewProps } from '../../parts/importing/preview';
  import { looksLikePicture } from '../../parts/photos/pictures';
  import RestoreDialog from '../../screens/settings/RestoreDialog.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FileDrop from '../../ui/FileDrop.svelte';
  import type { Folder } from '../../ui/folders';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import EncodingNotice from './EncodingNotice.svelte';
  import { PREVIEWS } from './previews';
  import { readInWorker } from './read';
  import type { Found, Wanted } from './reader.worker';
  import { dataFilesIn, sourcesAmong } from './sources';

  type Source = NonNullable<ImportRequest['source']>;
  type Preview = Component<PreviewProps<Imported['kind']>>;
  type How = Pick<Wanted, 'encoding' | 'asCollection'>;
  type Stage =
    | { is: 'asking' }
    | { is: 'reading'; what: string; fraction?: number }
    | { is: 'refused'; what: string; problems: string[] }
    | { is: 'library'; file: File }
    | ({ is: 'read'; source: Source; how: How; name: string; Preview: Preview } & Found);

  let { request, onclose }: { request: ImportRequest; onclose: () => void } = $props();
  const library = useLibrary();
  const shell = useShell();
  const army = $derived(request.army && library.get('army', request.army.id));
  let stage = $state.raw<Stage>({ is: 'asking' });
  let pasted = $derived(typeof request.source === 'string' ? request.source : '');
  let reading = new AbortController();

  function wanted(): Wanted {
    if (!army) return { kinds: Object.keys(PREVIEWS), as: request.as };
    const rules = ruleSetIn(library, army.ruleSet);
    const options = optionsUnder(rules, library, army.houseRulesId);
    return {
      kinds: ['profiles', 'army', 'roster', 'list', 'gameData'],
      ruleSet: rules.id,
      definition: rules.definition,
      options,
    };
  }

  function back(): void {
    reading.abort();
    reading = new AbortController();
    stage = { is: 'asking' };
  }

  async function read(source: Source, how: How = {}): Promise<void> {
    back();
    const { signal } = reading;
    const [what, name] =
      typeof source === 'string' ? ['the pasted text', ''] : [source.name, source.name.replace(/\.\w+$/, '')];
    stage = { is: 'reading', what };
    try {
      if (source instanceof File && looksLikePicture(source)) {
        shell.importFiles([source]);
        return onclose();
      }
      if (source instanceof File && (await isLibraryFile(source.name, source))) {
        stage = { is: 'library', file: source };
        return;
      }
      const onProgress = (fraction: number): void => {
        if (stage.is === 'reading') stage = { ...stage, fraction };
      };
      const content =
        typeof source === 'string' || source instanceof File ? source : await dataFilesIn(source);
      signal.throwIfAborted();
      const found = await readInWorker(content, { ...wanted(), ...how }, { signal, onProgress });
      const Preview = (await PREVIEWS[found.imported.kind]!()).default as Preview;
      if (!signal.aborted) stage = { is: 'read', source, how, name, Preview, ...found };
    } catch (error) {
      if (!signal.aborted) stage = { is: 'refused', what, problems: (error as Error).message.split('\n') };
    }
  }

  async function take(picked: (File | Folder)[]): Promise<void> {
    const [first, ...others] = await sourcesAmong(picked);
    if (others.length === 0) return read(first!);
    shell.importFiles(picked, army);
    onclose();
  }

  onMount(() => void (request.source && read(request.source)));
  onDestroy(() => reading.abort());
</script>

{#snippet notice()}
  {#if stage.is === 'read' && stage.assumed}
    {const { source, how } = $derived(stage)}
    <EncodingNotice assumed={stage.assumed} onchoose={(encoding) => read(source, { ...how, encoding })} />
  {/if}
  {#if stage.is === 'read' && ['paints', 'results'].includes(stage.imported.kind)}
    {const { source, how } = $derived(stage)}
    <p class="hint">
      Are these figures?
      <Button small onclick={() => read(source, { ...how, asCollection: true })}>
        Import them as a collection
      </Button>
    </p>
  {/if}
{/snippet}

{#if stage.is === 'read'}
  {const { source, how } = $derived(stage)}
  <stage.Preview
    imported={stage.imported}
    name={stage.name}
    {army}
    {notice}
    onback={back}
    {onclose}
    oncollection={army ? undefined : () => read(source, { ...how, asCollection: true })}
  />
{:else if stage.is === 'library'}
  <RestoreDialog source={stage.file} {onclose} />
{:else}
  <Dialog
    title={army ? `Import into ${nameOf(army)}` : 'Import'}
    wide
    {onclose}
    onsubmit={() => read(pasted)}
  >
    {#if stage.is === 'refused'}
      <div role="alert">
        <Notice tone="problem">
          <strong>Nothing was imported from {stage.what}.</strong>
          <ul class="bare-list">
            {#each stage.problems as problem, index (index)}<li>{problem}</li>{/each}
          </ul>
        </Notice>
      </div>
    {:else if stage.is === 'reading'}
      <Progress label="Reading {stage.what}" fraction={stage.fraction} oncancel={back} />
    {/if}
    <FileDrop
      hint="or drop them here: a BattleScribe or New Recruit roster, an army list as text, game data, an army or rule set file, a .sandtable library, XLSX, CSV or any table as text"
      onpick={take}
    />
    <label class="stack">
      <strong>Or paste an army list, or a table from a spreadsheet, a blog or Markdown</strong>
      <textarea rows="8" wrap="off" spellcheck="false" bind:value={pasted}></textarea>
    </label>
    {#snippet actions()}
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit" disabled={pasted.trim() === ''}>Preview</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    margin-top: var(--space-1);
  }

  label {
    gap: var(--space-1);
  }

  textarea {
    font:
      var(--text-sm) / 1.4 ui-monospace,
      monospace;
  }
</style>

<!-- @component What can be done to an army as a whole. -->
<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Images from '@lucide/svelte/icons/images';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Kanban from '@lucide/svelte/icons/square-kanban';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { duplicateArmy } from '#shared/armies/edits';
  import { writeArmyFile } from '#shared/armies/file/file';
  import { dataOf, editionOf } from '#shared/armies/lists/resolve';
  import { readArmies } from '#shared/armies/muster';
  import type { Army } from '#shared/armies/records';
  import { messageOf } from '#shared/base/failure';
  import { nameOf } from '#shared/base/names';
  import { lostInWords } from '#shared/catalogues/library/load';
  import { editionsOf } from '#shared/catalogues/library/records';
  import { rosterZip } from '#shared/catalogues/rosters/write';
  import { fileStem } from '#shared/files/file-name';
  import { isHomeMade } from '#shared/rules/games';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { armyLink } from '../../navigation/links/armies';
  import { editorLink } from '../../navigation/links/rules';
  import { go, href } from '../../navigation/routes';
  import DeleteDialog from '../../parts/bin/DeleteDialog.svelte';
  import { saveForPhone } from '../../parts/save-for-phone';
  import { download } from '../../ui/download';
  import Menu from '../../ui/Menu.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import ArmyDialog, { type ArmyDetails } from './ArmyDialog.svelte';
  import AcquireDialog from './figures/AcquireDialog.svelte';
  import { projectOffer } from './figures/project-offer';
  import EditableDialog from './imported/EditableDialog.svelte';
  import RecipeDialog from './RecipeDialog.svelte';

  let { army }: { army: Army } = $props();
  const library = useLibrary();
  const shell = useShell();
  const toasts = useToasts();
  let dialog = $state<
    'details' | 'rules' | 'text' | 'data' | 'acquire' | 'recipe' | 'gallery' | 'delete' | null
  >(null);
  const edition = $derived(editionOf(army, library));
  const hasOtherData = $derived(!!edition && editionsOf(library, edition.gameId).length > 1);
  const close = (): void => void (dialog = null);

  function save(details: ArmyDetails): void {
    void library.apply({ label: `Edit ${nameOf(army)}`, put: [{ ...army, ...details }], remove: [] });
  }

  function duplicate(): void {
    const { change, id } = duplicateArmy(army, library);
    void library.apply(change);
    go(armyLink(id));
  }

  async function saveAsFile(): Promise<void> {
    await readArmies(library, [army]);
    try {
      const { name, text } = writeArmyFile(army, library);
      download(name, new Blob([text], { type: 'application/octet-stream' }));
    } catch (error) {
      toasts.warn(messageOf(error));
    }
  }

  async function saveAsRoster(): Promise<void> {
    await readArmies(library, [army]);
    const game = dataOf(army, library);
    if (!game) return void toasts.warn(lostInWords(edition!));
    const bytes = await rosterZip(game, army.list!.choices, nameOf(army), army.id);
    download(`${fileStem(army.name)}.rosz`, new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  }

  async function savePhoneFile(): Promise<void> {
    const [{ findSubject }] = await Promise.all([
      import('#shared/print/library-subjects'),
      readArmies(library, [army]),
    ]);
    await saveForPhone(findSubject(library, { kind: 'army', id: army.id })!.subject(army.houseRulesId));
  }

  function writeRules(): void {
    if (!isHomeMade(army.ruleSet)) void library.apply(library.games.assign(army.game!, null, library));
    go(editorLink(library.get('army', army.id)!.ruleSet));
  }

  const showData = (): void => void (dialog = 'data');
</script>

<Menu
  label="More for {nameOf(army)}"
  items={[
    { label: 'Name, colour and notes…', icon: Pencil, run: () => (dialog = 'details') },
    ...(army.game ? [{ label: 'Rules and phases…', icon: ScrollText, run: () => (dialog = 'rules') }] : []),
    ...(army.game ? [{ label: 'Home-made rules for its game', icon: Dices, run: writeRules }] : []),
    { label: 'Duplicate', icon: Copy, run: duplicate },
    { label: 'Copy as text…', icon: ClipboardCopy, run: () => (dialog = 'text') },
    { label: 'Save as a file', icon: FileUp, run: saveAsFile },
    { label: 'Save for a phone (.html)', icon: Smartphone, run: savePhoneFile },
    { label: 'Save as a gallery (.html)…', icon: Images, run: () => (dialog = 'gallery') },
    army.list
      ? { label: 'Save as a roster (.rosz)', icon: FileUp, run: saveAsRoster }
      : { label: 'Import profiles…', icon: FileDown, run: () => shell.startImport({ army }) },
    ...(army.roster ? [{ label: 'Make editable', icon: RefreshCw, run: showData }] : []),
    ...(hasOtherData ? [{ label: 'Update its game data…', icon: RefreshCw, run: showData }] : []),
    { label: 'Add to the collection…', icon: PackagePlus, run: () => (dialog = 'acquire') },
    { ...projectOffer(army, library), icon: Kanban },
    { label: 'Paint recipe…', icon: Paintbrush, run: () => (dialog = 'recipe') },
    { label: 'Delete…', icon: Trash, danger: true, run: () => (dialog = 'delete') },
  ]}
/>
{#if dialog === 'details'}<ArmyDialog {army} onclose={close} onsave={save} />{/if}
{#if dialog === 'rules'}
  {#await import('../../parts/RulesDialog.svelte') then { default: RulesDialog }}<RulesDialog
      {army}
      onclose={close}
    />{/await}
{/if}
{#if dialog === 'text'}
  {#await import('./text/CopyDialog.svelte') then { default: CopyDialog }}<CopyDialog
      {army}
      onclose={close}
    />{/await}
{/if}
{#if dialog === 'gallery'}
  {#await import('../../parts/photos/GalleryDialog.svelte') then { default: GalleryDialog }}
    {const links = $derived(army.units.flatMap(({ links = [] }) => links))}
    <GalleryDialog
      title={nameOf(army)}
      entries={links.flatMap(({ entryId }) => library.get('entry', entryId) ?? [])}
      onclose={close}
    />
  {/await}
{/if}
{#if dialog === 'data'}<EditableDialog {army} onclose={close} />{/if}
{#if dialog === 'acquire'}<AcquireDialog {army} onclose={close} />{/if}
{#if dialog === 'recipe'}<RecipeDialog {army} onclose={close} />{/if}
{#if dialog === 'delete'}<DeleteDialog
    record={army}
    onclose={close}
    ondeleted={() => go(href('armies'))}
  />{/if}

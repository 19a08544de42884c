<!-- @component An entry's profile under each rule set: a new one, or one that the library already has. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { addProfile, linkProfile, profileChoices } from '#shared/armies/entries/uses';
  import { optionsUnder } from '#shared/armies/muster';
  import type { Entry } from '#shared/collection/entry';
  import { ruleSetsOffered } from '#shared/rules/picked';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../../library/library';
  import ProfileEditor from '../../../parts/armies/ProfileEditor.svelte';
  import OtherGames from '../../../parts/picks/OtherGames.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  let { entry }: { entry: Entry } = $props();
  const library = useLibrary();
  let editing = $state.raw<RuleSet>();
  const close = (): void => (editing = undefined);
  const profile = $derived(editing && library.get('profile', entry.profiles?.[editing.id] ?? ''));
  /** A profile is priced under the house rules of the army that fields it. */
  const houseRulesId = $derived(
    library
      .all('army')
      .find(({ units }) =>
        units.some(({ members }) => members.some(({ profileId }) => profileId === profile?.id)),
      )?.houseRulesId ?? null,
  );

  function edit(rules: RuleSet): void {
    if (!entry.profiles?.[rules.id]) void library.apply(addProfile(entry, rules, library));
    editing = rules;
  }
</script>

<div>
  <h3 class="caps">Profiles</h3>
  {#each ruleSetsOffered(library) as rules (rules.id)}
    {const linked = $derived(entry.profiles?.[rules.id] ?? '')}
    <div class="line">
      <label for="profile-{rules.id}" class="truncate" title={rules.name}>{rules.name}</label>
      <select
        id="profile-{rules.id}"
        bind:value={() => linked, (id) => library.apply(linkProfile(entry, rules.id, id || null))}
      >
        <option value="">None</option>
        {#each profileChoices(rules.id, linked, library) as { id, label } (id)}<option value={id}>
            {label}
          </option>{/each}
      </select>
      <Button
        icon={linked ? Pencil : Plus}
        label="{linked ? 'Edit the' : 'New'} profile for {rules.name}"
        onclick={() => edit(rules)}
      />
    </div>
  {/each}
  <p><OtherGames small /></p>
</div>

{#if editing && profile}
  <Dialog title="Profile for {editing.name}" wide onclose={close}>
    <ProfileEditor
      {profile}
      rules={editing}
      options={optionsUnder(editing, library, houseRulesId)}
      {houseRulesId}
    />
    {#snippet actions()}<Button variant="primary" onclick={close}>Done</Button>{/snippet}
  </Dialog>
{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
</style>

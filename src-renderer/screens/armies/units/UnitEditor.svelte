<!-- @component Edits a unit: its name, traits and members, and the profile of one of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { profilesOf } from '#shared/armies/edits';
  import type { UnitReview } from '#shared/armies/review';
  import { editUnit, setUnitTrait, type Posting } from '#shared/armies/unit-edits';
  import type { JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../../library/library';
  import ProfileEditor from '../../../parts/armies/ProfileEditor.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { draftsBelongTo } from '../../../ui/fields/use-draft.svelte';
  import NameField from '../../../ui/NameField.svelte';
  import MemberCount from './MemberCount.svelte';
  import Members from './Members.svelte';
  import SharedProfile from './SharedProfile.svelte';

  interface Props {
    posting: Posting;
    options: JsonObject;
    review: UnitReview;
    /** The stats that the dice have just left to the player. */
    free: string[];
    /** Buttons to show beside the name. */
    children: Snippet;
  }

  let { posting, options, review, free, children }: Props = $props();
  const library = useLibrary();
  draftsBelongTo(() => posting.unit.id);
  let nameField = $state<NameField>();
  let profileEditor = $state<ProfileEditor>();
  let openId = $state('');

  const { army, unit, rules } = $derived(posting);
  const profiles = $derived(profilesOf([unit], library));
  const profile = $derived(profiles.find(({ id }) => id === openId) ?? profiles[0]);
  const traits = $derived(rules.army.unitTraits?.(options, review.unit) ?? []);
  /** Where figures act alone, a unit is usually no more than a profile and a number. */
  const plain = $derived(rules.army.shape !== 'units' && profiles.length === 1 && unit.name === '');
  const open = (id: string): void => void (openId = id);

  export function selectName(): void {
    if (plain) profileEditor?.selectName();
    else nameField?.select();
  }

  function rename(name: string): void {
    void library.apply(editUnit(posting, `Rename a unit to ${nameOf({ name })}`, { name }), {
      merge: `name ${unit.id}`,
    });
  }
</script>

{#snippet traitEditors()}
  {#each traits as field (field.id)}
    <FieldEditor
      {field}
      value={unit.traits[field.id]}
      onchange={(value) =>
        library.apply(setUnitTrait(posting, field, value), { merge: `${field.id} ${unit.id}` })}
    />
  {/each}
{/snippet}

<div class="pane stack">
  {#if !plain}
    <section class="unit" aria-label="Unit">
      <div class="row">
        <NameField
          bind:this={nameField}
          label="Name of the unit"
          value={unit.name}
          placeholder={nameOf(review.unit)}
          oninput={rename}
        />
        {@render children()}
      </div>
      <Members
        {posting}
        {options}
        {review}
        opened={profile}
        onopen={open}
        onname={() => profileEditor?.selectName()}
      />
      {@render traitEditors()}
    </section>
  {/if}
  {#if profile}
    <section aria-label="Profile" class={{ member: !plain }}>
      <ProfileEditor
        bind:this={profileEditor}
        {profile}
        {rules}
        {options}
        {free}
        nested={!plain}
        houseRulesId={army.houseRulesId}
      >
        {#if plain}
          {#if rules.army.shape === 'figures'}× <MemberCount {posting} {profile} />{/if}
          {@render children()}
        {/if}
        {#snippet lead()}
          <SharedProfile {posting} {profile} onunshare={open} />
          {#if plain}{@render traitEditors()}{/if}
        {/snippet}
      </ProfileEditor>
    </section>
  {/if}
</div>

<style>
  .pane {
    flex: 1;
    border-inline: 1px solid var(--line);
  }

  .unit {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-2);
    margin-top: calc(-1 * var(--space-1));
  }

  .member {
    padding: var(--space-2) 0 0 var(--space-4);
    border-left: 0.1875rem solid var(--accent);
  }
</style>

<!-- @component Edits a unit: its name, traits and members, and the profile of one of them. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { weaponsWithAdded } from '#shared/armies/corrections';
  import { isArmyRules, profileOf, sheetsOf } from '#shared/armies/muster';
  import type { UnitReview } from '#shared/armies/review';
  import {
    correct,
    editLine,
    editUnit,
    setCount,
    setUnitTrait,
    type Posting,
  } from '#shared/armies/unit-edits';
  import type { JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../../library/library';
  import ProfileEditor from '../../../parts/armies/ProfileEditor.svelte';
  import Button from '../../../ui/Button.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { draftsBelongTo } from '../../../ui/fields/use-draft.svelte';
  import NameField from '../../../ui/NameField.svelte';
  import SheetEditor from '../imported/SheetEditor.svelte';
  import UnitCost from '../imported/UnitCost.svelte';
  import WeaponDialog from '../imported/WeaponDialog.svelte';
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
  let arming = $state(false);
  const library = useLibrary();
  draftsBelongTo(() => posting.unit.id);
  let nameField = $state<NameField>();
  let profileEditor = $state<ProfileEditor>();
  let openId = $state('');

  const { army, unit, rules } = $derived(posting);
  const member = $derived(unit.members.find(({ profileId }) => profileId === openId) ?? unit.members[0]);
  const profile = $derived(member && profileOf(member, library));
  const stored = $derived(member && !member.origin ? library.get('profile', member.profileId) : undefined);
  const sheets = $derived(sheetsOf(unit, library));
  const sheet = $derived(sheets?.models.get(member?.profileId ?? ''));
  const ofArmy = $derived(isArmyRules(unit));
  const traits = $derived(rules.army.unitTraits?.(options, review.unit) ?? []);
  /** Where figures act alone, a unit is usually no more than a profile and a number. */
  const plain = $derived(
    rules.army.shape !== 'units' && unit.members.length === 1 && unit.name === '' && !sheets,
  );
  const open = (id: string): void => void (openId = id);

  export function selectName(): void {
    if (plain) profileEditor?.selectName();
    else nameField?.select();
  }

  function type(memberId: string | null, key: string, text: string | undefined): void {
    void library.apply(correct(posting, memberId, key, text), {
      merge: `correct ${memberId ?? unit.id} ${key}`,
    });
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
      {#if ofArmy}
        <div class="row apart">
          <p class="hint">These belong to the whole army. They are printed, and not fielded.</p>
          {#if profile}<Button small onclick={() => library.apply(setCount(posting, profile, 1))}>
              Give it figures
            </Button>{/if}
        </div>
      {:else}
        <Members
          {posting}
          {options}
          {review}
          opened={profile?.id}
          onopen={open}
          onname={() => profileEditor?.selectName()}
        />
      {/if}
      {#if sheets}<UnitCost {posting} {sheets} />{/if}
      {@render traitEditors()}
    </section>
  {/if}
  {#if profile && !(ofArmy && member?.origin)}
    <section aria-label="Profile" class={{ member: !plain }}>
      <ProfileEditor
        bind:this={profileEditor}
        profile={{ ...profile, datasheet: sheet }}
        changeFor={stored ? undefined : (label, edits) => editLine(posting, profile, label, edits)}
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
          {#if stored}<SharedProfile {posting} profile={stored} onunshare={open} />{/if}
          {#if sheet}
            {#key profile.id}
              <SheetEditor
                {sheet}
                corrections={member?.corrections}
                oncorrect={(key, text) => type(profile.id, key, text)}
              >
                <div><Button small icon={Plus} onclick={() => (arming = true)}>Add a weapon</Button></div>
              </SheetEditor>
              {#if arming}<WeaponDialog
                  army={posting.army}
                  taken={weaponsWithAdded(sheet, member?.corrections ?? {}).map(({ name }) => name)}
                  oncorrect={(key, text) => type(profile.id, key, text)}
                  onclose={() => (arming = false)}
                />{/if}
            {/key}
          {/if}
          {#if plain}{@render traitEditors()}{/if}
        {/snippet}
      </ProfileEditor>
    </section>
  {/if}
  {#if sheets}
    <section class="stack" aria-label="The whole unit">
      {#if !ofArmy}<h2 class="caps">The whole unit</h2>{/if}
      <SheetEditor
        whole
        sheet={sheets.common}
        corrections={unit.corrections}
        oncorrect={(key, text) => type(null, key, text)}
      />
    </section>
  {/if}
</div>

<style>
  .apart {
    justify-content: space-between;
  }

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

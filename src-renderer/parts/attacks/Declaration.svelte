<!-- @component Picks an attacker and a target, shows the odds, and goes on to the dice or takes the result. -->
<script lang="ts" module>
  /** The last attack's units, which the next is most often like. */
  let last = { attacker: '', target: '', melee: false };

  /** A name that both sides have says whose it is already. */
  function withPlayer(name: string, player: string): string {
    return name.includes(` (${player})`) ? name : `${name} (${player})`;
  }
</script>

<script lang="ts">
  import { isMelee } from '#shared/attacks/abilities';
  import { woundsIn } from '#shared/attacks/outcome';
  import type { Situation } from '#shared/attacks/plan';
  import type { Side } from '#shared/attacks/sides';
  import type { Choice } from '#shared/base/fields';
  import { countField } from '#shared/rules/plain-fields';
  import { orderOf, sidesInPlay } from '#shared/tracker/attacks/declare';
  import { declared } from '#shared/tracker/attacks/order';
  import { sideToPlay } from '#shared/tracker/scored/state';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import type { ActionProps } from '../game-views';
  import Attack from './Attack.svelte';
  import Choose from './Choose.svelte';
  import type { Attacking } from './game.svelte';
  import Phase from './Phase.svelte';

  let { attacking, table, unit, begin, onclose }: ActionProps & { attacking: Attacking } = $props();
  let picked = $state<Partial<typeof last>>({});
  let said = $state.raw<Omit<Situation, 'melee'>>({ facts: {} });
  let result = $state({ slain: 0, wounds: 0 });
  let view = $state<Attack>();

  const players = $derived(sidesInPlay(table, attacking.game, attacking.rules));
  const playerOf = (side: Side): number => players.findIndex((own) => own.includes(side));
  /** The first of these units that is among the sides, or else the first side. */
  const among = (sides: Side[], ...ids: (string | null | undefined)[]): Side | undefined =>
    ids.flatMap((id) =>
      sides.filter((side) => side.id === id || side.groups.some(({ unitId }) => unitId === id)),
    )[0];

  const toPlay = $derived(players[sideToPlay(table) ?? -1] ?? players.flat());
  const attacker = $derived(
    among(players.flat(), picked.attacker) ??
      among(toPlay, unit, last.attacker) ??
      toPlay[0] ??
      players.flat()[0],
  );
  const enemies = $derived(players.filter((own) => !own.includes(attacker!)).flat());
  const target = $derived(among(enemies, picked.target, unit, last.target) ?? enemies[0]);
  const sorts = $derived(attacker?.groups.flatMap(({ sheet }) => sheet.weapons.map(isMelee)) ?? []);
  const melee = $derived(picked.melee ?? (sorts.includes(last.melee) ? last.melee : !last.melee));
  const plan = $derived(view?.planned());
  const queue = $derived(plan?.queue ?? []);
  const slain = $derived(Math.min(result.slain, queue.length));
  const mostWounds = $derived((queue[slain]?.wounds ?? 1) - 1);
  const wounds = $derived(Math.min(result.wounds, mostWounds));

  const offers = (sides: Side[]): Choice[] =>
    sides.map((side) => ({
      id: side.id,
      label: withPlayer(side.name, table.setup.sides[playerOf(side)]!.name),
    }));

  /** What was said of one attack is not true of another. */
  function pick(change: typeof picked): void {
    picked = { attacker: attacker!.id, target: target?.id, ...change };
    said = { facts: {} };
    result = { slain: 0, wounds: 0 };
  }

  function declare(lost?: number): void {
    if (!plan || !attacker || !target) return;
    last = { attacker: attacker.id, target: target.id, melee };
    const title = `${attacker.name} ${melee ? 'fights' : 'shoots at'} ${target.name}`;
    begin([declared(title, { ...orderOf(attacking.game, attacker, plan, lost), melee })]);
    onclose();
  }

  const applyResult = (): void => declare(woundsIn(queue.slice(0, slain)) + wounds);
  const hasResult = $derived(slain + wounds > 0);
  const canRoll = $derived(!!plan?.batteries.some(({ count }) => count > 0));

  /** A list has the focus first, and a browser does not submit a form from there. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    submit();
  }

  function submit(): void {
    if (hasResult) applyResult();
    else if (canRoll) declare();
  }
</script>

<div class="declaration" role="presentation" {onkeydown}>
  <Dialog wide instant title="Attack" {onclose} onsubmit={submit}>
    {#if attacker && target}
      <div class="row choices">
        <Choose
          label="Attacker"
          choices={offers(players.flat())}
          value={attacker.id}
          onchange={(id) => pick({ attacker: id })}
        />
        <Choose
          label="Target"
          choices={offers(enemies)}
          value={target.id}
          onchange={(id) => pick({ target: id, melee })}
        />
        <Phase {melee} onchange={(melee) => pick({ melee })} />
      </div>
      <Attack
        bind:this={view}
        {attacking}
        {attacker}
        {target}
        situation={{ ...said, melee }}
        onchange={(now) => (said = now)}
      >
        <div class="row result" role="group" aria-label="Or just the result">
          <span class="caps">Or just the result</span>
          <FieldEditor
            live
            field={countField('slain', 'Models slain', queue.length)}
            value={slain}
            onchange={(to) => (result.slain = Number(to))}
          />
          {#if mostWounds > 0}
            <FieldEditor
              live
              field={countField('wounds', slain > 0 ? 'Wounds on the next' : 'Wounds lost', mostWounds)}
              value={wounds}
              onchange={(to) => (result.wounds = Number(to))}
            />
          {/if}
        </div>
      </Attack>
    {:else}
      <p>No two players have units standing.</p>
    {/if}
    {#snippet actions()}
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit" keys="Enter" disabled={!hasResult && !canRoll}>
        {hasResult ? 'Apply the result' : 'To the dice'}
      </Button>
    {/snippet}
  </Dialog>
</div>

<style>
  .declaration {
    --dialog-width: 70rem;
    display: contents;
  }

  .choices,
  .result {
    align-items: end;
    gap: var(--space-1) var(--space-4);
  }

  .result {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  .result .caps {
    flex-basis: 100%;
  }
</style>

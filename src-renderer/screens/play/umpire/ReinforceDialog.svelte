<script lang="ts">
  import type { Field } from '#shared/base/fields';
  import type { Unit } from '#shared/engine/setup';
  import { asReinforcements } from '#shared/rules/line-up';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { useGame } from '../open-game.svelte';
  import UnitMaker from '../setup/UnitMaker.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const game = useGame();
  const { setup, prompt } = game.now;
  const choices = setup.sides.map(({ name }, index) => ({ id: String(index), label: name }));
  const field: Field = { type: 'pick', id: 'side', label: 'For which side', initial: '0', choices };
  let side = $state(prompt?.side ?? 0);

  function bringOn(made: Unit): void {
    for (const unit of asReinforcements(game.rules, setup, made))
      game.act({ type: 'reinforcement', side, unit });
  }
</script>

<UnitMaker
  title="Reinforcements"
  verb="Bring on"
  rules={game.rules}
  options={setup.options}
  onmade={bringOn}
  {onclose}
>
  <FieldEditor {field} value={String(side)} onchange={(value) => (side = Number(value))} />
</UnitMaker>

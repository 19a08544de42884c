<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<gameSystem id="tidewrack" name="Tidewrack" revision="1" battleScribeVersion="2.03" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
  <publications>
    <publication id="rulebook" name="Tidewrack Rulebook"/>
  </publications>
  <costTypes>
    <costType id="pts" name="pts" defaultCostLimit="500"/>
    <costType id="favours" name="Favour" defaultCostLimit="3"/>
  </costTypes>
  <profileTypes>
    <profileType id="model-profile" name="Model">
      <characteristicTypes>
        <characteristicType id="move" name="Move"/>
        <characteristicType id="fight" name="Fight"/>
        <characteristicType id="guard" name="Guard"/>
        <characteristicType id="wounds" name="Wounds"/>
        <characteristicType id="nerve" name="Nerve"/>
      </characteristicTypes>
    </profileType>
    <profileType id="weapon-profile" name="Weapon">
      <characteristicTypes>
        <characteristicType id="range" name="Range"/>
        <characteristicType id="attacks" name="Attacks"/>
        <characteristicType id="hit" name="Hit"/>
        <characteristicType id="damage" name="Damage"/>
      </characteristicTypes>
    </profileType>
    <profileType id="ability-profile" name="Ability">
      <characteristicTypes>
        <characteristicType id="effect" name="Effect"/>
      </characteristicTypes>
    </profileType>
  </profileTypes>
  <categoryEntries>
    <categoryEntry id="orders" name="Orders"/>
    <categoryEntry id="leader" name="Leader"/>
    <categoryEntry id="crew" name="Crew"/>
    <categoryEntry id="specialist" name="Specialist"/>
    <categoryEntry id="monster" name="Monster"/>
    <categoryEntry id="commander" name="Commander">
      <constraints>
        <constraint id="min-1" type="min" value="1" field="selections" scope="roster" shared="true" includeChildSelections="true" includeChildForces="true"/>
        <constraint id="max-1" type="max" value="1" field="selections" scope="roster" shared="true" includeChildSelections="true" includeChildForces="true"/>
      </constraints>
    </categoryEntry>
    <categoryEntry id="swimmer" name="Swimmer">
      <rules>
        <rule id="sure-swimmer" name="Sure Swimmer" publicationId="rulebook" page="12">
          <description>This unit crosses deep water at its full Move.</description>
        </rule>
      </rules>
    </categoryEntry>
  </categoryEntries>
  <forceEntries>
    <forceEntry id="landing-party" name="Landing Party">
      <constraints>
        <constraint id="max-2" type="max" value="1" field="forces" scope="roster" shared="true"/>
      </constraints>
      <categoryLinks>
        <categoryLink id="slot-orders-1" name="Orders" targetId="orders"/>
        <categoryLink id="slot-leader-1" name="Leader" targetId="leader">
          <constraints>
            <constraint id="max-3" type="max" value="3" field="selections" scope="parent" shared="true"/>
          </constraints>
        </categoryLink>
        <categoryLink id="slot-crew-1" name="Crew" targetId="crew">
          <constraints>
            <constraint id="least-crew" type="min" value="1" field="selections" scope="parent" shared="true"/>
          </constraints>
          <modifiers>
            <modifier type="increment" field="least-crew" value="1">
              <repeats>
                <repeat value="1000" repeats="1" field="limit::pts" scope="roster" childId="any"/>
              </repeats>
            </modifier>
          </modifiers>
        </categoryLink>
        <categoryLink id="slot-specialist-1" name="Specialist" targetId="specialist"/>
        <categoryLink id="slot-monster-1" name="Monster" targetId="monster">
          <constraints>
            <constraint id="max-4" type="max" value="30" field="limit::pts" scope="roster" shared="true" percentValue="true"/>
          </constraints>
        </categoryLink>
      </categoryLinks>
      <forceEntries>
        <forceEntry id="boat-party" name="Boat Party">
          <constraints>
            <constraint id="max-5" type="max" value="1" field="forces" scope="parent" shared="true"/>
          </constraints>
          <costs>
            <cost name="Favour" typeId="favours" value="1"/>
          </costs>
          <categoryLinks>
            <categoryLink id="slot-crew-2" name="Crew" targetId="crew">
              <constraints>
                <constraint id="min-2" type="min" value="1" field="selections" scope="parent" shared="true"/>
                <constraint id="max-6" type="max" value="2" field="selections" scope="parent" shared="true"/>
              </constraints>
            </categoryLink>
            <categoryLink id="slot-specialist-2" name="Specialist" targetId="specialist">
              <constraints>
                <constraint id="max-7" type="max" value="1" field="selections" scope="parent" shared="true"/>
              </constraints>
            </categoryLink>
          </categoryLinks>
        </forceEntry>
      </forceEntries>
    </forceEntry>
  </forceEntries>
  <rules>
    <rule id="turn-of-the-tide" name="Turn of the Tide" publicationId="rulebook" page="12">
      <description>At the end of the third round, all low ground becomes deep water.</description>
    </rule>
  </rules>
  <sharedRules>
    <rule id="slow-to-load" name="Slow to Load" publicationId="rulebook" page="12">
      <description>A model cannot shoot this weapon in a turn in which it moved.</description>
    </rule>
    <rule id="steady" name="Steady" publicationId="rulebook" page="12">
      <description>This unit rolls a failed Nerve test again.</description>
    </rule>
  </sharedRules>
  <sharedSelectionEntries>
    <selectionEntry id="cutlass" name="Cutlass" type="upgrade">
      <profiles>
        <profile id="cutlass-weapon" name="Cutlass" typeId="weapon-profile" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="range">Melee</characteristic>
            <characteristic name="Attacks" typeId="attacks">2</characteristic>
            <characteristic name="Hit" typeId="hit">4+</characteristic>
            <characteristic name="Damage" typeId="damage">1</characteristic>
          </characteristics>
        </profile>
      </profiles>
    </selectionEntry>
    <selectionEntry id="boathook" name="Boathook" type="upgrade">
      <profiles>
        <profile id="boathook-weapon" name="Boathook" typeId="weapon-profile" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="range">Melee</characteristic>
            <characteristic name="Attacks" typeId="attacks">1</characteristic>
            <characteristic name="Hit" typeId="hit">3+</characteristic>
            <characteristic name="Damage" typeId="damage">2</characteristic>
          </characteristics>
        </profile>
      </profiles>
    </selectionEntry>
    <selectionEntry id="pistol" name="Pistol" type="upgrade">
      <profiles>
        <profile id="pistol-weapon" name="Pistol" typeId="weapon-profile" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="range">8"</characteristic>
            <characteristic name="Attacks" typeId="attacks">1</characteristic>
            <characteristic name="Hit" typeId="hit">4+</characteristic>
            <characteristic name="Damage" typeId="damage">1</characteristic>
          </characteristics>
        </profile>
      </profiles>
    </selectionEntry>
    <selectionEntry id="crossbow" name="Crossbow" type="upgrade">
      <profiles>
        <profile id="crossbow-weapon" name="Crossbow" typeId="weapon-profile" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="range">18"</characteristic>
            <characteristic name="Attacks" typeId="attacks">1</characteristic>
            <characteristic name="Hit" typeId="hit">4+</characteristic>
            <characteristic name="Damage" typeId="damage">2</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="has-slow-to-load-1" name="Slow to Load" targetId="slow-to-load" type="rule"/>
      </infoLinks>
    </selectionEntry>
    <selectionEntry id="harpoon" name="Harpoon" type="upgrade">
      <profiles>
        <profile id="harpoon-weapon" name="Harpoon" typeId="weapon-profile" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="range">12"</characteristic>
            <characteristic name="Attacks" typeId="attacks">1</characteristic>
            <characteristic name="Hit" typeId="hit">3+</characteristic>
            <characteristic name="Damage" typeId="damage">D3</characteristic>
          </characteristics>
        </profile>
      </profiles>
    </selectionEntry>
    <selectionEntry id="in-command" name="In Command" type="upgrade">
      <constraints>
        <constraint id="max-8" type="max" value="1" field="selections" scope="parent" shared="true"/>
      </constraints>
      <categoryLinks>
        <categoryLink id="is-commander-1" name="Commander" targetId="commander"/>
      </categoryLinks>
    </selectionEntry>
  </sharedSelectionEntries>
  <sharedSelectionEntryGroups>
    <selectionEntryGroup id="trinkets" name="Trinkets">
      <constraints>
        <constraint id="max-9" type="max" value="25" field="pts" scope="self" shared="true"/>
      </constraints>
      <selectionEntries>
        <selectionEntry id="storm-glass" name="Storm Glass" type="upgrade">
          <constraints>
            <constraint id="max-10" type="max" value="1" field="selections" scope="roster" shared="true" includeChildSelections="true" includeChildForces="true"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="pts" value="15"/>
          </costs>
          <profiles>
            <profile id="storm-glass-ability" name="Storm Glass" typeId="ability-profile" typeName="Ability">
              <characteristics>
                <characteristic name="Effect" typeId="effect">Once in a game, the tide turns a round early or late.</characteristic>
              </characteristics>
            </profile>
          </profiles>
        </selectionEntry>
        <selectionEntry id="whetstone" name="Whetstone" type="upgrade">
          <constraints>
            <constraint id="max-11" type="max" value="1" field="selections" scope="parent" shared="true"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="pts" value="10"/>
          </costs>
          <profiles>
            <profile id="whetstone-ability" name="Whetstone" typeId="ability-profile" typeName="Ability">
              <characteristics>
                <characteristic name="Effect" typeId="effect">The bearer's weapons make one more attack.</characteristic>
              </characteristics>
            </profile>
          </profiles>
          <modifiers>
            <modifier type="increment" field="attacks" value="1" scope="parent" affects="self.entries.recursive.profiles.Weapon"/>
          </modifiers>
        </selectionEntry>
        <selectionEntry id="sharkskin-coat" name="Sharkskin Coat" type="upgrade">
          <constraints>
            <constraint id="max-12" type="max" value="1" field="selections" scope="parent" shared="true"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="pts" value="10"/>
          </costs>
          <profiles>
            <profile id="sharkskin-coat-ability" name="Sharkskin Coat" typeId="ability-profile" typeName="Ability">
              <characteristics>
                <characteristic name="Effect" typeId="effect">The bearer's Guard is one better.</characteristic>
              </characteristics>
            </profile>
          </profiles>
          <modifiers>
            <modifier type="decrement" field="guard" value="1" scope="parent" affects="profiles.Model"/>
          </modifiers>
        </selectionEntry>
      </selectionEntries>
    </selectionEntryGroup>
  </sharedSelectionEntryGroups>
</gameSystem>

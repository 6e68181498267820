# What shows that Foundry has each thing that the system uses. foundry.md explains the format.
# The matches are model-labelled, from reading these repositories on GitHub. Nothing was run in Foundry.
sources:
  dnd5e:
    repository: foundryvtt/dnd5e
    commit: 965ad2d0cf5d063dac675ba078b5bd3c3c0dd449
    versions: [13, 14]
  gurps:
    repository: crnormand/gurps
    commit: ac714d44d6b93fd989bdeb6870c736fb04645ec4
    versions: [13, 14]
  wfrp4e:
    repository: moo-man/WFRP4e-FoundryVTT
    commit: 32897839b90dd3334ed3d34625d60f384e5ae033
    versions: [13, 14]
  draw-steel-13:
    repository: MetaMorphic-Digital/draw-steel
    commit: c3fea28c0a50e043f1817dd2f13b674befa77e4c
    versions: [13]
  draw-steel:
    repository: MetaMorphic-Digital/draw-steel
    commit: 68856d456db33004e8a50ad46bc8504fbd336dd9
    versions: [14]
  crucible:
    repository: foundryvtt/crucible
    commit: e2b7c08e3f65b0d2a6e7e10c642ce393fa9579b5
    versions: [14]
  nimble-13:
    repository: Nimble-Co/FoundryVTT-Nimble
    commit: df491a75c637d3b99245fb49b8767074651a9a1c
    versions: [13]
  nimble-14:
    repository: Nimble-Co/FoundryVTT-Nimble
    commit: fa0a254064ed2d460a69dbb06f265f31f97a34f8
    versions: [14]
  shadowdark:
    repository: Muttley/foundryvtt-shadowdark
    commit: cf357e3fab231b52589f5a003f474711df6718e1
    versions:
      - 13
      - 14
  coc7:
    repository: Miskatonic-Investigative-Society/CoC7-FoundryVTT
    commit: 7974aaca08dd15e78959e71f8ce2e0a0ee008a01
    versions:
      - 13
      - 14
  sequencer:
    repository: fantasycalendar/FoundryVTT-Sequencer
    commit: 39299b144883551d9e70117bfaa85b64eac70c90
    versions:
      - 13
      - 14
  black-flag:
    repository: koboldpress/black-flag
    commit: 6ff065c0ffd1e6b8322b68a7c2d46362848104bf
    versions:
      - 13
  fabula-ultima:
    repository: League-of-Fabulous-Developers/FoundryVTT-Fabula-Ultima
    commit: be33cf3dce7a28de05f24bcd26586406876968ca
    versions:
      - 14
  mass-edit-13:
    repository: Aedif/multi-token-edit
    commit: 1681b6a060982c549fb1bd1bc95b79077acad812
    versions:
      - 13
  mass-edit:
    repository: Aedif/multi-token-edit
    commit: 38f6da3f95b3a6c96f0ad896d81389c354ea23bb
    versions:
      - 14
  active-tiles-13:
    repository: ironmonk108/monks-active-tiles
    commit: 76c5ae21fef43a14e54676f701361377f5c9e728
    versions:
      - 13
  active-tiles:
    repository: ironmonk108/monks-active-tiles
    commit: 024e4be657baca308c4689e1d3424c75bd641c2e
    versions:
      - 14
  wall-enhancement:
    repository: ironmonk108/monks-wall-enhancement
    commit: fbc09412735b6143c924707a0465d12b141b41c9
    versions:
      - 13
  aura-effects:
    repository: roth-michael/Aura-Effects
    commit: 50bbd7c7320743718d8f526ce3cb765f0c51ce01
    versions:
      - 14
  fabula-ultima-13:
    repository: League-of-Fabulous-Developers/FoundryVTT-Fabula-Ultima
    commit: 9e15fe5b7fe4c87800d4a0d1bbd51e2bc1266cd3
    versions:
      - 13
  aura-effects-13:
    repository: roth-michael/Aura-Effects
    commit: a4b087953c6c9c038cc7e88c8a0a540153a31128
    versions:
      - 13
  vision-5e:
    repository: dev7355608/vision-5e
    commit: 1e72694d6ab4f37dcee2f0049a521b40618b437e
    versions:
      - 13
      - 14
  terrain-mapper:
    repository: caewok/fvtt-terrain-mapper
    commit: 5a9676e243cbbd0c4b079e91d2a18537a3feeead
    versions:
      - 13
  height-tools:
    repository: Wibble199/FoundryVTT-Terrain-Height-Tools
    commit: b3572ed5cc8750bdebc0d7e3e2cb6fc70167d944
    versions:
      - 13
  levels:
    repository: theripper93/Levels
    commit: 6211ec29302d3e5b1a605f33c8adc7f594be6e91
    versions:
      - 14
  lancer:
    repository: Eranziel/foundryvtt-lancer
    commit: 13ffe799baf2ec3976f78c6e9eb5abf8799bc67d
    versions:
      - 13
  about-face:
    repository: mclemente/about-face
    commit: 923a95ecac1d809d3ae40380411c6915e9f66660
    versions:
      - 13
  health-estimate-13:
    repository: mclemente/healthEstimate
    commit: 60e80047a06957c6537efe901aaae56a0e14bcd3
    versions:
      - 13
  health-estimate:
    repository: mclemente/healthEstimate
    commit: 7265e49120f961fc01220b186f7eef9e67f67ba2
    versions:
      - 14
  sr5-13:
    repository: SR5-FoundryVTT/SR5-FoundryVTT
    commit: 894c6f2eb94bb949bb76e3b2c6ac517011a6c4b7
    versions:
      - 13
  sr5:
    repository: SR5-FoundryVTT/SR5-FoundryVTT
    commit: a86d50d394e6820ea41040577fc7430643567e15
    versions:
      - 14
  tokenbar-13:
    repository: ironmonk108/monks-tokenbar
    commit: 298ddcb1cf9422d22ba18f55925a8a66363d7002
    versions:
      - 13
  tokenbar:
    repository: ironmonk108/monks-tokenbar
    commit: 3757320164bf9cecb79397be101a3ea36ec9abba
    versions:
      - 14
  haywire:
    repository: kenlimero/Haywire-Foundry
    commit: 7b7bbdc7dd3d0ca1423ddad777225afd7c20ddfc
    versions:
      - 13
  faundryvtt-tools:
    repository: canada87/faundryvtt_tools
    commit: 5a9d6573c1e76e5be2f3c4682e0c344abc0ea05e
    versions:
      - 13
      - 14
  vitruvium:
    repository: x4isfate/vitruvium
    commit: 0721a5d8ee13f8cf7ced873974c4f73ba995e9e9
    versions:
      - 13
      - 14
  token-stack-picker:
    repository: FolkvangrForgent/token-stack-picker
    commit: 020479dfc38bc219fd54ef35cea126a0ba684cb6
    versions:
      - 14
  curvy-walls-13:
    repository: flamewave000/dragonflagon-fvtt
    commit: 0870aae85e4449f47dfe3bf41c312a4da2820862
    versions:
      - 13
  crucible-13:
    repository: foundryvtt/crucible
    commit: b28ab2328dcc00363240f07e3a312e55a651d194
    versions:
      - 13
  fxmaster:
    repository: gambit07/fxmaster
    commit: ab3a34fdc7f2fa6e0d2e98155dff6d7713012166
    versions:
      - 13
      - 14
  project-anime:
    repository: EikoSakura/project-anime
    commit: 49e00884ff325e29c8dc39519ff4b3f8a1ae3582
    versions:
      - 14
  lancer-automations:
    repository: Agraael/lancer-automations
    commit: 0a859b791cf44cd307cb3f8f92d0bc9496b17aed
    versions:
      - 13
  mobile-command:
    repository: SayoBlade/mobile-command
    commit: c36fae4f7abb344d3da092011711ed36770b14ad
    versions: [14]
  dnd5e-5.3:
    repository: foundryvtt/dnd5e
    commit: 63efdb3c1b70372be8affaad729cdb36eddc0d0e
    versions: [13, 14]
  crlngn-ui:
    repository: crlngn/crlngn-ui
    commit: f9270d3ff92f568ecbd661bb0044627e1c9fb649
    versions: [13, 14]

uses:
  Actor:
    both: dnd5e dnd5e.mjs
  Actor#TYPES:
    both: dnd5e module/documents/actor/actor.mjs
  Actor#active:
    both: wfrp4e src/documents/actor.js
  Actor#appliedEffects:
    v13: draw-steel-13 src/module/documents/combat.mjs
    v14: draw-steel src/module/documents/combat.mjs
    note: On 13 an effect has `changes`, each with a `mode` (dnd5e module/migration.mjs). On 14 they are `system.changes`, each with a `type` (crucible module/hooks/action.mjs).
  Actor#createDialog:
    both: dnd5e module/documents/actor/actor.mjs
    note: Its `types` option is shown on items, by draw-steel's src/module/documents/item.mjs on both versions.
  Actor#effects:
    both: dnd5e module/migration.mjs
  Actor#getDefaultArtwork:
    both: dnd5e module/documents/actor/actor.mjs
  Actor#items:
    both: dnd5e module/enrichers.mjs
  Actor#ownership:
    both: dnd5e module/documents/actor/actor.mjs
  Actor#prototypeToken:
    both: dnd5e module/applications/actor/api/base-actor-sheet.mjs
  Actor#statuses:
    both: dnd5e module/documents/actor/actor.mjs
    note: Shown being read. We also add the wound level to it while preparing, for modules only; no rule reads it.
  Actor#toggleStatusEffect:
    both: dnd5e module/enrichers.mjs
  Actor#token:
    both: dnd5e module/applications/actor/api/multi-actor-sheet.mjs
  ActorSheetV2#_onDropItem:
    both: dnd5e module/applications/actor/character-sheet.mjs
  Actor{src}:
    both: dnd5e module/documents/actor/actor.mjs
  Actor{texture}:
    both: dnd5e module/documents/actor/actor.mjs
  Adventure#actors:
    both: dnd5e module/documents/adventure.mjs
  Adventure#journal:
    both: shadowdark data/packs/quickstart-adventures.db/the_lost_citadel_of_the_scarlet_minotaur__0qbqDCsioL4HWVvW.json
  Adventure#scenes:
    both: shadowdark data/packs/quickstart-adventures.db/the_lost_citadel_of_the_scarlet_minotaur__0qbqDCsioL4HWVvW.json
    note: Its scenes were saved by 13.351, and are left for v14 to migrate, as ours are. If v14 has not, we give them their Level.
  ApplicationV2#DEFAULT_OPTIONS:
    both: dnd5e module/applications/award.mjs
  ApplicationV2#_onChangeForm:
    both: dnd5e module/applications/award.mjs
    note: A secret-block's button fires a change that bubbles (draw-steel src/module/data/pseudo-documents/message-parts/test-request.mjs, on 13 and 14). Our sheets then reveal the secret themselves.
  ApplicationV2#_onClose:
    both: dnd5e module/applications/actor/group-sheet.mjs
  ApplicationV2#_onFirstRender:
    both: dnd5e module/applications/api/primary-sheet-mixin.mjs
  ApplicationV2#_onRender:
    both: dnd5e module/applications/award.mjs
  ApplicationV2#_preFirstRender:
    both: wfrp4e src/apps/theme.js
  ApplicationV2#_prepareContext:
    both: dnd5e module/applications/award.mjs
  ApplicationV2#_replaceHTML:
    both: dnd5e module/applications/api/application-v2-mixin.mjs
  ApplicationV2#close:
    both: dnd5e module/applications/award.mjs
  ApplicationV2#element:
    both: dnd5e module/applications/award.mjs
  ApplicationV2#id:
    both: dnd5e module/applications/compendium-browser.mjs
  ApplicationV2#render:
    both: dnd5e module/applications/compendium-browser.mjs
  ApplicationV2#rendered:
    both: dnd5e module/applications/advancement/advancement-flow-v2.mjs
  ApplicationV2#title:
    both: dnd5e module/applications/advancement/advancement-flow-v2.mjs
  ApplicationV2{actions}:
    both: dnd5e module/applications/compendium-browser.mjs
  ApplicationV2{animate}:
    both: dnd5e module/applications/calendar/base-calendar-hud.mjs
  ApplicationV2{classes}:
    both: dnd5e module/applications/award.mjs
  ApplicationV2{force}:
    both: dnd5e dnd5e.mjs
  ApplicationV2{form.closeOnSubmit}:
    both: dnd5e module/applications/advancement/advancement-config.mjs
  ApplicationV2{form.handler}:
    both: dnd5e module/applications/award.mjs
  ApplicationV2{form.submitOnChange}:
    both: dnd5e module/applications/activity/activity-usage-dialog.mjs
  ApplicationV2{id}:
    both: dnd5e module/applications/settings/compendium-browser-settings.mjs
  ApplicationV2{position.height}:
    both: dnd5e module/applications/compendium-browser.mjs
  ApplicationV2{position.left}:
    both: dnd5e module/applications/advancement/advancement-manager.mjs
  ApplicationV2{position.top}:
    both: dnd5e module/applications/advancement/advancement-manager.mjs
  ApplicationV2{position.width}:
    both: dnd5e module/applications/compendium-browser.mjs
  ApplicationV2{tag}:
    both: dnd5e module/applications/award.mjs
  ApplicationV2{window.resizable}:
    both: dnd5e module/applications/compendium-browser.mjs
  ApplicationV2{window.title}:
    both: dnd5e module/applications/settings/combat-settings.mjs
  CONFIG.Actor.dataModels:
    both: dnd5e dnd5e.mjs
  CONFIG.Actor.documentClass:
    both: dnd5e dnd5e.mjs
  CONFIG.ChatMessage.dataModels:
    both: dnd5e dnd5e.mjs
  CONFIG.ChatMessage.documentClass:
    both: dnd5e dnd5e.mjs
  CONFIG.Combat.documentClass:
    both: dnd5e dnd5e.mjs
  CONFIG.Combatant.documentClass:
    both: dnd5e dnd5e.mjs
  CONFIG.Dice.terms.d:
    both: dnd5e dnd5e.mjs
  CONFIG.Item.dataModels:
    both: dnd5e dnd5e.mjs
  CONFIG.Item.documentClass:
    both: dnd5e dnd5e.mjs
  CONFIG.Token.documentClass:
    both: dnd5e dnd5e.mjs
  CONFIG.Token.objectClass:
    both: dnd5e dnd5e.mjs
  CONFIG.Token.rulerClass:
    both: dnd5e dnd5e.mjs
  CONFIG.sounds.dice:
    both: dnd5e module/dice/basic-roll.mjs
  CONFIG.specialStatusEffects.DEFEATED:
    both: dnd5e module/documents/token.mjs
  CONFIG.statusEffects:
    both: dnd5e dnd5e.mjs
  CONFIG.statusEffects.filter:
    both: gurps module/actor/effect-picker.js
  CONFIG.time.roundTime:
    both: dnd5e dnd5e.mjs
  CONFIG.ui.combat:
    both: dnd5e dnd5e.mjs
  CONFIG{id}:
    both: dnd5e dnd5e.mjs
    note: The id of a status effect.
  CONST.ACTIVE_EFFECT_MODES.ADD:
    v13: dnd5e module/applications/property-attribution.mjs
    v14: unused. A change has a `type` there.
  CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS:
    v13: unused. v13 shows the icon of any effect that has a status.
    v14: crucible module/documents/actor.mjs
  CONST.ALL_DOCUMENT_TYPES:
    v13: draw-steel-13 src/module/helpers/hot-reload.mjs
    v14: draw-steel src/module/helpers/hot-reload.mjs
  CONST.DOCUMENT_OWNERSHIP_LEVELS:
    both: dnd5e module/applications/api/pseudo-document-sheet.mjs
  CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE:
    both: coc7 coc7/apps/clickable-events.js
  CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER:
    both: dnd5e module/applications/api/pseudo-document-sheet.mjs
  CONST.GRID_TYPES.GRIDLESS:
    both: sequencer src/modules/sequencer-crosshair/CrosshairsPlaceable.js
  CONST.REGION_VISIBILITY.ALWAYS:
    v13: height-tools src/layers/terrain-height-editor/editor-tools/convert-shape-editor-tool.mjs
    v14: nimble-14 src/canvas/placeAoERegion.ts
  CONST.SORT_INTEGER_DENSITY:
    both: dnd5e module/module-art.mjs
  CONST.TOKEN_DISPOSITIONS:
    both: dnd5e module/canvas/layers/tokens.mjs
  CONST.TOKEN_DISPOSITIONS.FRIENDLY:
    both: dnd5e module/data/actor/character.mjs
  CONST.TOKEN_DISPOSITIONS.HOSTILE:
    v13: draw-steel-13 src/module/documents/token.mjs
    v14: draw-steel src/module/documents/token.mjs
  CONST.TOKEN_DISPOSITIONS.SECRET:
    both: dnd5e module/canvas/layers/tokens.mjs
  CONST.TOKEN_SHAPES.ELLIPSE_1:
    v13: lancer src/module/token.ts
    v14: https://foundryvtt.com/api/v14/variables/CONST.TOKEN_SHAPES.html
  Canvas#x:
    both: gurps module/effects/dae.js
  Canvas#y:
    both: gurps module/effects/dae.js
  CanvasDocument#object:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  Canvas{height}:
    v13: crucible-13 module/documents/scene.mjs
    v14: crucible module/documents/scene.mjs
  Canvas{width}:
    v13: crucible-13 module/documents/scene.mjs
    v14: crucible module/documents/scene.mjs
  Canvas{x}:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  Canvas{y}:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  ChatMessage:
    both: dnd5e module/enrichers.mjs
  ChatMessage#author:
    both: dnd5e module/documents/chat-message.mjs
  ChatMessage#blind:
    both: wfrp4e src/system/opposed-handler.js
  ChatMessage#getFlag:
    both: dnd5e module/registry.mjs
  ChatMessage#getSpeaker:
    both: dnd5e module/enrichers.mjs
  ChatMessage#getSpeakerActor:
    v13: draw-steel-13 src/module/rolls/power.mjs
    v14: crucible module/models/action.mjs
  ChatMessage#isAuthor:
    both: dnd5e module/data/chat-message/usage-message-data.mjs
  ChatMessage#isContentVisible:
    both: dnd5e module/documents/activity/enchant.mjs
  ChatMessage#renderHTML:
    both: dnd5e module/documents/chat-message.mjs
  ChatMessage#rolls:
    v13: draw-steel-13 src/module/applications/apps/saving-throw-manager.mjs
    v14: crucible module/chat.mjs
  ChatMessage#setFlag:
    both: dnd5e module/data/actor/npc.mjs
  ChatMessage#speaker:
    both: wfrp4e src/documents/actor.js
  ChatMessage#visible:
    v13: draw-steel-13 src/module/documents/chat-message.mjs
    v14: draw-steel src/module/documents/chat-message.mjs
  ChatMessage#whisper:
    both: wfrp4e src/system/opposed-handler.js
  ChatMessage{actor}:
    both: dnd5e module/data/actor/group.mjs
  ClientKeybindings#get:
    both: dnd5e module/utils.mjs
  ClientKeybindings#hint:
    v13: mass-edit-13 multi-token-edit/scripts/settings.js
    v14: crucible crucible.mjs
  ClientKeybindings#onDown:
    both: gurps module/gurps.js
  ClientKeybindings#register:
    both: dnd5e module/settings.mjs
  ClientKeybindings{editable}:
    both: dnd5e module/settings.mjs
  ClientKeybindings{key}:
    both: dnd5e module/settings.mjs
  ClientKeybindings{modifiers}:
    both: dnd5e module/utils.mjs
  ClientKeybindings{name}:
    both: dnd5e module/settings.mjs
  ClientKeybindings{repeat}:
    v13: curvy-walls-13 df-curvy-walls/src/df-curvy-walls.mjs
    v14: https://foundryvtt.com/api/v14/interfaces/foundry.types.KeybindingAction.html
  ClientKeybindings{reservedModifiers}:
    v13: mass-edit-13 multi-token-edit/scripts/settings.js
    v14: mass-edit multi-token-edit/scripts/settings.js
  ClientSettings#get:
    both: dnd5e dnd5e.mjs
  ClientSettings#register:
    both: dnd5e module/settings.mjs
  ClientSettings#registerMenu:
    both: dnd5e module/settings.mjs
  ClientSettings#set:
    both: dnd5e dnd5e.mjs
  ClientSettings{choices}:
    both: dnd5e module/settings.mjs
  ClientSettings{config}:
    both: dnd5e module/settings.mjs
  ClientSettings{default}:
    both: dnd5e module/settings.mjs
  ClientSettings{hint}:
    both: dnd5e module/settings.mjs
  ClientSettings{icon}:
    both: dnd5e module/settings.mjs
  ClientSettings{label}:
    both: dnd5e module/settings.mjs
  ClientSettings{name}:
    both: dnd5e module/settings.mjs
  ClientSettings{onChange}:
    both: dnd5e module/settings.mjs
  ClientSettings{range}:
    both: sequencer src/settings.js
  ClientSettings{restricted}:
    both: dnd5e module/settings.mjs
  ClientSettings{scope}:
    both: dnd5e module/settings.mjs
  ClientSettings{type}:
    both: gurps module/effects/global-active-effect-data-manager.js
    note: This file shows the type Object, which the ledger uses.
  Collection#contents:
    both: dnd5e module/applications/actor/api/base-actor-sheet.mjs
  Collection#filter:
    both: dnd5e module/applications/actor/npc-sheet.mjs
  Collection#find:
    both: dnd5e module/documents/macro.mjs
  Collection#get:
    both: dnd5e module/enrichers.mjs
  Collection#map:
    both: dnd5e module/migration.mjs
  Collection#some:
    both: gurps module/game-utils.js
  Combat:
    both: dnd5e module/documents/combat.mjs
  Combat#_sortCombatants:
    both: dnd5e module/documents/combat.mjs
  Combat#combatant:
    v13: draw-steel-13 src/module/applications/sidebar/tabs/combat-tracker.mjs
    v14: draw-steel src/module/applications/sidebar/tabs/combat-tracker.mjs
  Combat#combatants:
    both: dnd5e module/data/chat-message/turn-message-data.mjs
  Combat#getTimeDelta:
    v13: sr5-13 src/module/combat/SR5Combat.ts
    v14: sr5 src/module/combat/SR5Combat.ts
  Combat#nextRound:
    v13: draw-steel-13 src/module/documents/combat.mjs
    v14: draw-steel src/module/documents/combat.mjs
  Combat#nextTurn:
    v13: nimble-13 src/documents/combat/combat.svelte.ts
    v14: nimble-14 src/documents/combat/combat.svelte.ts
  Combat#previousRound:
    v13: nimble-13 src/documents/combat/combat.svelte.ts
    v14: crucible module/documents/combat.mjs
  Combat#previousTurn:
    v13: nimble-13 src/documents/combat/combat.svelte.ts
    v14: nimble-14 src/documents/combat/combat.svelte.ts
  Combat#round:
    both: wfrp4e src/documents/actor.js
  Combat#scene:
    v13: nimble-13 src/hooks/combatSidebarToggle.ts
    v14: nimble-14 src/hooks/combatSidebarToggle.ts
  Combat#started:
    both: wfrp4e src/apps/roll-dialog/roll-dialog.js
  Combat#turn:
    both: gurps module/effects/active-effect-timesup.js
    note: In draw-steel's src/module/applications/sidebar/tabs/combat-tracker.mjs, on 13 and 14, a combatant's owner sets it to that combatant, wherever they stand in the order.
  Combat#turns:
    both: gurps module/effects/active-effect-timesup.js
  CombatTracker#viewed:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  Combatant:
    both: dnd5e module/documents/combatant.mjs
  Combatant#actor:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  Combatant#getInitiativeRoll:
    both: dnd5e module/documents/combatant.mjs
  Combatant#hidden:
    v13: nimble-13 src/documents/combat/combatInitiative.ts
    v14: nimble-14 src/documents/combat/combatInitiative.ts
  Combatant#initiative:
    both: dnd5e module/documents/combat.mjs
  Combatant#isDefeated:
    both: dnd5e module/documents/combat.mjs
  Combatant#token:
    both: gurps module/effects/active-effect-timesup.js
  Combat{direction}:
    v13: draw-steel-13 src/module/documents/combat.mjs
    v14: draw-steel src/module/documents/combat.mjs
    note: We set it ourselves on every change of round.
  Combat{turnEvents}:
    v13: fabula-ultima-13 module/ui/combat.mjs
    v14: fabula-ultima module/ui/combat.mjs
    note: Nothing rests on it. We pass it with a step back, which fires no turn events anyway (https://github.com/foundryvtt/foundryvtt/issues/11997).
  CompendiumCollection#_id:
    both: dnd5e module/utils.mjs
  CompendiumCollection#collection:
    both: dnd5e module/applications/compendium-browser.mjs
  CompendiumCollection#documentName:
    both: dnd5e module/migration.mjs
  CompendiumCollection#folders:
    both: coc7 coc7/apps/coc-id-compendium-populate.js
    note: That file reads the collection. A folder that can't be renamed on one client is renamed in the list's text, under the data-folder-id that dnd5e module/applications/item/item-compendium.mjs shows.
  CompendiumCollection#getDocument:
    both: dnd5e module/data/collection/items-collection.mjs
  CompendiumCollection#getDocuments:
    both: dnd5e module/migration.mjs
  CompendiumCollection#getIndex:
    both: wfrp4e src/system/utility-wfrp4e.js
  CompendiumCollection#index:
    both: dnd5e module/migration.mjs
  CompendiumCollection#locked:
    both: dnd5e module/migration.mjs
  CompendiumCollection#metadata:
    both: dnd5e module/migration.mjs
  CompendiumCollection#title:
    both: dnd5e module/module-registration.mjs
  CompendiumCollection#visible:
    both: dnd5e module/applications/compendium-browser.mjs
  CompendiumCollection{fields}:
    both: dnd5e module/applications/compendium-browser.mjs
  DataField#choices:
    both: dnd5e module/applications/region-behavior/difficult-terrain-config.mjs
  DataField#element:
    both: dnd5e module/applications/region-behavior/difficult-terrain-config.mjs
  DataField#fields:
    both: dnd5e module/applications/actor/api/base-actor-sheet.mjs
  DataField#initial:
    v13: draw-steel-13 src/module/data/actor/object.mjs
    v14: crucible module/models/actor-group.mjs
    note: It is read on 14. On 13 it is assigned, to change what a field starts as.
  DataField#integer:
    both: shadowdark system/src/documents/ActiveEffectSD.mjs
  DataField#max:
    v13: nimble-13 src/view/rulesBuilder/components/SchemaFieldRenderer.svelte
    v14: nimble-14 src/view/rulesBuilder/components/SchemaFieldRenderer.svelte
  DataField#min:
    v13: nimble-13 src/view/rulesBuilder/components/SchemaFieldRenderer.svelte
    v14: nimble-14 src/view/rulesBuilder/components/SchemaFieldRenderer.svelte
  DataField#nullable:
    v13: draw-steel-13 src/module/data/actor/object.mjs
    v14: draw-steel src/module/data/actor/object.mjs
  DataModel#_source:
    both: dnd5e module/applications/actor/character-sheet.mjs
  DataModel#defineSchema:
    both: dnd5e module/data/terrain-data.mjs
  DataModel#parent:
    both: dnd5e module/data/item/templates/identifiable.mjs
  DataModel#reset:
    both: dnd5e module/documents/advancement/ability-score-improvement.mjs
  DataModel#updateSource:
    both: wfrp4e src/documents/actor.js
    note: This file gives an actor its items in _preCreate, as we do.
  DatabaseCreateOperation#keepId:
    both: dnd5e module/utils.mjs
  DatabaseUpdateOperation#diff:
    both: dnd5e module/documents/actor/actor.mjs
  DialogV2#confirm:
    both: dnd5e module/applications/actor/character-sheet.mjs
  DialogV2#wait:
    both: wfrp4e src/documents/actor.js
  Dice3D#showForRoll:
    both: wfrp4e src/apps/market-wfrp4e.js
  DiceTerm#faces:
    both: dnd5e module/applications/dice/roll-configuration-dialog.mjs
  DiceTerm#getResultCSS:
    both: vitruvium system/module/dice/vitruvium-die.mjs
  DiceTerm#results:
    both: dnd5e module/data/chat-message/bastion-attack-message-data.mjs
  DiceTerm#roll:
    both: dnd5e-5.3 module/dice/basic-die.mjs
    note: Its modifier adds dice by this call, as `pal` does. https://github.com/foundryvtt/dnd5e/issues/6866 reports that a user who types dice in is then asked for them in a second step; it doesn't name the build.
  DiceTerm{active}:
    both: dnd5e module/dice/basic-die.mjs
  DiceTerm{discarded}:
    both: dnd5e module/dice/basic-die.mjs
  DiceTerm{rerolled}:
    both: dnd5e module/documents/chat-message.mjs
  DiceTerm{result}:
    both: dnd5e module/dice/basic-die.mjs
  Die#MODIFIERS:
    both: dnd5e module/dice/basic-die.mjs
    note: A modifier keeps its number unless it is joined to another, as in khpal3 (https://github.com/foundryvtt/foundryvtt/issues/13371), which we refuse.
  Document#_id:
    both: dnd5e module/migration.mjs
  Document#_preCreate:
    both: dnd5e module/data/actor/character.mjs
  Document#_preUpdate:
    both: gurps module/effects/active-effect.js
    note: On a Combat, crucible and crucible-13 change a new round's turn in it, as we do (module/documents/combat.mjs, which calls module/models/combat-combat.mjs). A player's update is allowed by its keys (https://github.com/foundryvtt/foundryvtt/issues/10501) and by two methods that see only the user (draw-steel src/module/documents/combat.mjs, on 13 and 14), so the turn's value doesn't matter; Foundry's own Next Round skips combatants too (https://github.com/foundryvtt/foundryvtt/issues/11998).
  Document#_stats:
    both: dnd5e module/migration.mjs
  Document#create:
    both: dnd5e module/applications/actor/vehicle-sheet.mjs
    note: A card is created with chatBubble false, for https://github.com/foundryvtt/foundryvtt/issues/14607.
  Document#createDocuments:
    both: dnd5e module/data/collection/items-collection.mjs
    note: Seen on Item, with keepId. We call it on Actor, JournalEntry and Scene.
  Document#createEmbeddedDocuments:
    both: dnd5e module/utils.mjs
  Document#delete:
    both: dnd5e module/applications/actor/api/base-actor-sheet.mjs
  Document#deleteDocuments:
    both: dnd5e module/data/item/container.mjs
  Document#deleteEmbeddedDocuments:
    both: dnd5e module/migration.mjs
  Document#documentName:
    both: dnd5e module/enrichers.mjs
  Document#flags:
    both: dnd5e module/applications/actor/api/base-actor-sheet.mjs
  Document#hasPlayerOwner:
    both: wfrp4e src/model/message/credit.js
  Document#id:
    both: dnd5e module/migration.mjs
  Document#img:
    both: dnd5e module/registry.mjs
  Document#implementation:
    both: dnd5e module/migration.mjs
  Document#isOwner:
    both: dnd5e module/enrichers.mjs
  Document#limited:
    both: dnd5e module/applications/actor/character-sheet.mjs
  Document#name:
    both: dnd5e module/data/item/templates/identifiable.mjs
    note: This file assigns the name during data preparation, as we do.
  Document#pack:
    both: dnd5e module/applications/api/pseudo-document-sheet.mjs
  Document#parent:
    both: dnd5e module/migration.mjs
  Document#prepareBaseData:
    both: gurps module/actor/actor.js
  Document#prepareDerivedData:
    both: dnd5e module/documents/item.mjs
  Document#render:
    both: gurps module/color-character-sheet/color-character-sheet-html.js
  Document#sheet:
    both: dnd5e module/applications/actor/api/base-actor-sheet.mjs
  Document#sort:
    both: dnd5e module/data/actor/npc.mjs
  Document#system:
    both: dnd5e module/enrichers.mjs
  Document#testUserPermission:
    both: dnd5e module/applications/actor/group-sheet.mjs
  Document#toObject:
    both: dnd5e module/migration.mjs
  Document#type:
    both: dnd5e module/migration.mjs
  Document#update:
    both: dnd5e module/migration.mjs
  Document#updateDocuments:
    both: dnd5e module/migration.mjs
    note: Seen with a pack. dnd5e module/applications/item/container-sheet.mjs gives it, and createDocuments, a pack and a parent.
  Document#updateEmbeddedDocuments:
    both: dnd5e module/applications/advancement/advancement-manager.mjs
  Document#uuid:
    both: dnd5e module/enrichers.mjs
  DocumentCollection#getInvalid:
    both: dnd5e module/migration.mjs
  DocumentCollection#invalidDocumentIds:
    both: dnd5e module/migration.mjs
  DocumentSheetConfig{label}:
    both: dnd5e dnd5e.mjs
  DocumentSheetConfig{makeDefault}:
    both: dnd5e dnd5e.mjs
  DocumentSheetConfig{types}:
    both: dnd5e dnd5e.mjs
  DocumentSheetV2#_processFormData:
    both: dnd5e module/applications/actor/npc-sheet.mjs
  DocumentSheetV2#_toggleDisabled:
    both: dnd5e module/applications/api/primary-sheet-mixin.mjs
  DocumentSheetV2#document:
    both: dnd5e module/applications/currency-manager.mjs
  DocumentSheetV2#isEditable:
    both: dnd5e module/applications/actor/character-sheet.mjs
  DocumentStatsField#createdTime:
    v13: shadowdark data/packs/quickstart-adventures.db/the_lost_citadel_of_the_scarlet_minotaur__0qbqDCsioL4HWVvW.json
    v14: crucible module/hooks/talent.mjs
    note: On 13 it is shown on a scene. We read it on combats and messages, and order by id or place where it is absent.
  FromUuidSyncOptions#strict:
    both: dnd5e module/registry.mjs
  GameTime#advance:
    both: dnd5e module/applications/calendar/base-calendar-hud.mjs
  GameTime#worldTime:
    both: dnd5e module/data/calendar/calendar-data.mjs
  Game{packageName}:
    both: dnd5e module/migration.mjs
  Game{packageType}:
    both: dnd5e module/migration.mjs
  Grid#distance:
    both: dnd5e module/canvas/ability-template.mjs
  Grid#size:
    both: wfrp4e src/hooks/token.js
  Grid#type:
    both: dnd5e module/canvas/ability-template.mjs
  Grid#units:
    both: dnd5e module/canvas/ruler.mjs
  HTMLSecretBlockElement#toggleRevealed:
    both: dnd5e module/applications/api/primary-sheet-mixin.mjs
  HandlebarsApplication#PARTS:
    both: dnd5e module/applications/award.mjs
  HandlebarsApplication#_replaceHTML:
    both: dnd5e module/applications/api/application-v2-mixin.mjs
  HandlebarsApplication{parts}:
    both: dnd5e module/settings.mjs
  Hooks:
    both: dnd5e dnd5e.mjs
  Hooks#call:
    both: dnd5e dnd5e.mjs
  Hooks#callAll:
    both: dnd5e module/enrichers.mjs
  Hooks#off:
    both: dnd5e module/applications/components/targeted-application-mixin.mjs
  Hooks#on:
    both: dnd5e dnd5e.mjs
  Hooks#once:
    both: dnd5e dnd5e.mjs
  Item:
    both: dnd5e module/enrichers.mjs
  Item#TYPES:
    v13: draw-steel-13 src/module/documents/item.mjs
    v14: draw-steel src/module/documents/item.mjs
  Item#actor:
    both: dnd5e module/utils.mjs
  Item#createDialog:
    v13: draw-steel-13 src/module/documents/item.mjs
    v14: draw-steel src/module/documents/item.mjs
  Item#getDefaultArtwork:
    both: dnd5e module/documents/item.mjs
  JournalEntry:
    both: dnd5e dnd5e.mjs
  JournalEntry#createDocuments:
    v13: mass-edit-13 multi-token-edit/scripts/presets/collection.js
    v14: mass-edit multi-token-edit/scripts/presets/collection.js
  JournalEntry#implementation:
    v13: active-tiles-13 actions.js
    v14: active-tiles actions.js
  KeyboardManager{isShift}:
    v13: wall-enhancement monks-wall-enhancement.js
    v14: token-stack-picker main.js
  Localization#getListFormatter:
    both: dnd5e module/enrichers.mjs
  Localization#has:
    both: dnd5e module/utils.mjs
  Localization#lang:
    both: dnd5e module/filter.mjs
  Localization#localize:
    both: dnd5e dnd5e.mjs
  Macro:
    both: dnd5e module/documents/macro.mjs
  Macro#command:
    both: dnd5e module/migration.mjs
  Math#clamp:
    both: dnd5e module/utils.mjs
  Module#active:
    both: dnd5e module/module-registration.mjs
  Module#version:
    both: coc7 coc7/apps/dice-pool.js
  Notifications#error:
    both: dnd5e dnd5e.mjs
  Notifications#info:
    both: dnd5e module/migration.mjs
  Notifications#remove:
    v13: draw-steel-13 src/module/data/migrations.mjs
    v14: draw-steel src/module/data/migrations.mjs
  Notifications#warn:
    both: dnd5e module/enrichers.mjs
    note: Messages are sanitised HTML (https://github.com/foundryvtt/foundryvtt/issues/12072). Ours look the same if they are escaped too.
  Notifications{console}:
    both: dnd5e module/migration.mjs
  Notifications{localize}:
    both: dnd5e dnd5e.mjs
  Notifications{pct}:
    both: dnd5e module/migration.mjs
  Notifications{permanent}:
    both: dnd5e dnd5e.mjs
  Notifications{progress}:
    both: dnd5e module/migration.mjs
  Notifications{update}:
    both: dnd5e module/migration.mjs
  PIXI.Circle:
    both: dnd5e module/canvas/map-location-control-icon.mjs
  PIXI.Container:
    both: wfrp4e src/system/passengerRender.js
  PIXI.Graphics:
    both: dnd5e module/canvas/map-location-control-icon.mjs
  PIXI.Rectangle:
    both: dnd5e module/canvas/ability-template.mjs
  Package#id:
    both: dnd5e module/module-art.mjs
  Package#packs:
    both: dnd5e module/applications/settings/compendium-browser-settings.mjs
  PlaceableObject#controlled:
    both: dnd5e module/documents/chat-message.mjs
  PlaceableObject#document:
    both: dnd5e module/canvas/ability-template.mjs
  PlaceableObject#id:
    both: gurps module/chat/chat-processors.js
  PlaceableObject#isPreview:
    v13: aura-effects-13 scripts/auraVisualization.mjs
    v14: crucible module/canvas/token.mjs
  PlaceablesLayer#controlled:
    both: dnd5e module/enrichers.mjs
  PlaceablesLayer#get:
    both: gurps module/effects/active-effect.js
  PlaceablesLayer#placeables:
    both: gurps module/chat/anim.js
  PrototypeToken#name:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  Region#parent:
    v13: lancer src/module/token.ts
    v14: aura-effects scripts/auras.mjs
  ReleaseData#generation:
    both: dnd5e dnd5e.mjs
  RenderFlags#set:
    both: dnd5e module/documents/actor/actor.mjs
  Roll#dice:
    both: dnd5e module/data/chat-message/bastion-attack-message-data.mjs
  Roll#evaluate:
    both: dnd5e module/applications/award.mjs
  Roll#fromData:
    v13: tokenbar-13 apps/savingthrow.js
    v14: tokenbar apps/savingthrow.js
    note: We write the JSON ourselves, with the keys that these give a die and an operator. Their die's `class` is `Die` and ours is a subclass's name; coc7 coc7/apps/dice-pool.js passes such a name, for a class that is registered only in `CONFIG.Dice.terms`, as ours is.
  Roll#total:
    both: dnd5e module/applications/award.mjs
  RollTerm#evaluate:
    both: dnd5e module/dice/damage-roll.mjs
    note: Shown being called. If a Roll doesn't hand it allowInteractive, we find that out, and a typed palette roll never prompts for the amarela.
  RollTerm{minimize}:
    both: dnd5e module/enrichers.mjs
  Roll{allowInteractive}:
    both: dnd5e module/data/chat-message/bastion-attack-message-data.mjs
  Scene:
    v13: draw-steel-13 src/module/documents/scene.mjs
    v14: crucible module/documents/scene.mjs
  Scene#activate:
    v13: draw-steel-13 src/module/documents/scene.mjs
    v14: draw-steel src/module/documents/scene.mjs
  Scene#active:
    v13: active-tiles-13 actions.js
    v14: active-tiles actions.js
  Scene#dimensions:
    v13: wall-enhancement monks-wall-enhancement.js
    v14: crucible module/canvas/token.mjs
  Scene#distance:
    both: dnd5e dnd5e.mjs
    note: A key of a scene's grid.
  Scene#grid:
    both: wfrp4e src/canvas/token-ruler.js
  Scene#levels:
    v13: unused. Its scenes have one plane.
    v14: crucible _source/playtest/Playtest_1___The_Ring_of_Valor_F8AILycmdj2kuOVa.yml
    note: That adventure's scene has the Level, the `initialLevel` and the tokens' `level` that we give.
  Scene#regions:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
    note: A Region's `visibility` is written by height-tools src/layers/terrain-height-editor/editor-tools/convert-shape-editor-tool.mjs on 13, and by crucible module/models/action.mjs on 14. On 14, crucible also gives the placing user a level in the Region's ownership, and https://github.com/foundryvtt/foundryvtt/issues/13270 says that an owner may change and delete it.
  Scene#tokens:
    both: dnd5e module/migration.mjs
  Scene#units:
    both: dnd5e dnd5e.mjs
    note: A key of a scene's grid.
  Scene#walls:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  SceneControls#controls:
    both: dnd5e module/canvas/token.mjs
  SceneControls{active}:
    both: gurps module/actor/effect-modifier-control.js
  SceneControls{button}:
    both: wfrp4e src/hooks/getSceneControlButtons.js
  SceneControls{icon}:
    both: gurps module/actor/effect-modifier-control.js
  SceneControls{name}:
    both: gurps module/actor/effect-modifier-control.js
  SceneControls{onChange}:
    both: gurps module/actor/effect-modifier-control.js
  SceneControls{order}:
    v13: terrain-mapper scripts/regions/controls.js
    v14: crucible crucible.mjs
  SceneControls{title}:
    both: gurps module/actor/effect-modifier-control.js
  SceneControls{toggle}:
    both: gurps module/actor/effect-modifier-control.js
  SceneControls{tools}:
    both: gurps module/actor/effect-modifier-control.js
  SceneControls{visible}:
    both: gurps module/actor/effect-modifier-control.js
  Scenes#active:
    v13: active-tiles-13 monks-active-tiles.js
    v14: active-tiles monks-active-tiles.js
  Scene{sceneRect}:
    v13: crucible-13 module/documents/scene.mjs
    v14: crucible module/documents/scene.mjs
  System#version:
    both: dnd5e module/migration.mjs
  TextEditor#enrichHTML:
    both: dnd5e module/applications/actor/character-sheet.mjs
  TextEditor#implementation:
    both: dnd5e module/applications/activity/order-usage-dialog.mjs
  Token#_applyRenderFlags:
    v13: terrain-mapper scripts/regions/Region.js
    v14: crucible module/canvas/token.mjs
    note: On v13 it is shown on a Region, which has it from the same base class.
  Token#_plannedMovement:
    v13: lancer-automations scripts/interactive/tools/moveTokenRuler.js
    v14: crucible module/canvas/token.mjs
    note: On 13 that file writes a user's foundPath there, for Foundry's ruler to draw. On 14 crucible reads it, in module/dice/action-use-dialog.mjs.
  Token#actor:
    both: dnd5e module/enrichers.mjs
  Token#border:
    both: vision-5e scripts/token.mjs
  Token#center:
    both: dnd5e module/documents/chat-message.mjs
  Token#h:
    both: dnd5e module/canvas/ruler.mjs
  Token#isVisible:
    both: dnd5e module/documents/chat-message.mjs
  Token#mesh:
    both: vision-5e scripts/token.mjs
  Token#releaseOthers:
    v13: nimble-13 src/hooks/minionGroupTokenActions.ts
    v14: nimble-14 src/hooks/minionGroupTokenActions.ts
  Token#renderFlags:
    both: vision-5e scripts/token.mjs
    note: It sets `refreshState`, as we do.
  Token#setTarget:
    v13: nimble-13 src/hooks/minionGroupTokenActions.ts
    v14: nimble-14 src/hooks/minionGroupTokenActions.ts
  Token#w:
    both: dnd5e module/canvas/token.mjs
  TokenDocument:
    both: dnd5e module/canvas/token-placement.mjs
  TokenDocument#_preUpdateMovement:
    v13: https://github.com/foundryvtt/foundryvtt/issues/12170
    v14: crucible module/documents/token.mjs
  TokenDocument#action:
    v13: https://github.com/foundryvtt/foundryvtt/issues/12543
    v14: levels scripts/regionHandler.js
    note: We give `displace`, which no wall stops.
  TokenDocument#actor:
    both: dnd5e module/migration.mjs
  TokenDocument#actorId:
    both: dnd5e module/documents/actor/actor.mjs
  TokenDocument#actorLink:
    both: dnd5e module/migration.mjs
  TokenDocument#angle:
    both: vision-5e scripts/token-document.mjs
    note: A key of a token's sight.
  TokenDocument#baseActor:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  TokenDocument#disposition:
    both: dnd5e module/data/region-behavior/difficult-terrain.mjs
  TokenDocument#elevation:
    v13: draw-steel-13 src/module/documents/token.mjs
    v14: crucible module/canvas/movement-polygon.mjs
  TokenDocument#getSize:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  TokenDocument#height:
    both: dnd5e module/canvas/ability-template.mjs
  TokenDocument#hidden:
    both: wfrp4e src/apps/roll-dialog/roll-dialog.js
  TokenDocument#isSecret:
    both: dnd5e module/canvas/ability-template.mjs
    note: https://github.com/foundryvtt/foundryvtt/issues/10503 says what Foundry hides of such a token.
  TokenDocument#lockRotation:
    both: wfrp4e src/model/actor/base.js
  TokenDocument#locked:
    both: https://github.com/foundryvtt/foundryvtt/issues/10165
  TokenDocument#move:
    v13: terrain-mapper scripts/regions/ElevatorRegionBehaviorType.js
    v14: levels scripts/regionHandler.js
    note: On v13 it resolves at the first checkpoint (https://github.com/foundryvtt/foundryvtt/issues/13572), so we wait for the rest. On v14 we give a waypoint a `level`, as crucible's module/hooks/action.mjs does through module/canvas/movement.mjs.
  TokenDocument#movement:
    v13: aura-effects-13 scripts/helpers.mjs
    v14: crucible module/canvas/movement.mjs
  TokenDocument#range:
    v13: nimble-13 src/documents/scene/scene.ts
    v14: nimble-14 src/documents/scene/scene.ts
  TokenDocument#rotation:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  TokenDocument#shape:
    v13: https://github.com/foundryvtt/foundryvtt/issues/11701
    v14: crucible module/dice/action-use-dialog.mjs
  TokenDocument#sight:
    both: dnd5e module/documents/actor/actor.mjs
  TokenDocument#width:
    both: dnd5e module/canvas/ability-template.mjs
  TokenDocument#x:
    both: wfrp4e src/hooks/token.js
  TokenDocument#y:
    both: wfrp4e src/hooks/token.js
  TokenDocument{animate}:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  TokenDocument{chain}:
    v13: crucible-13 module/documents/token.mjs
    v14: crucible module/documents/token.mjs
  TokenDocument{destination}:
    v13: terrain-mapper scripts/regions/ElevatorRegionBehaviorType.js
    v14: crucible module/canvas/movement.mjs
    note: On v14 it is named in a comment, about the movement that a token keeps.
  TokenDocument{height}:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  TokenDocument{method}:
    v13: https://github.com/foundryvtt/foundryvtt/issues/12240
    v14: crucible module/documents/token.mjs
  TokenDocument{passed}:
    v13: terrain-mapper scripts/regions/ElevatorRegionBehaviorType.js
    v14: crucible module/documents/token.mjs
  TokenDocument{pending}:
    v13: terrain-mapper scripts/regions/ElevatorRegionBehaviorType.js
    v14: crucible module/documents/token.mjs
  TokenDocument{state}:
    v13: aura-effects-13 scripts/helpers.mjs
    v14: crucible module/models/action.mjs
  TokenDocument{waypoints}:
    v13: terrain-mapper scripts/regions/ElevatorRegionBehaviorType.js
    v14: crucible module/documents/token.mjs
  TokenDocument{width}:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  TokenMovement#autoRotate:
    v13: https://github.com/foundryvtt/foundryvtt/issues/12011
    v14: https://foundryvtt.com/api/v14/functions/hookEvents.preMoveToken.html
  TokenRuler#_getSegmentStyle:
    both: dnd5e module/canvas/ruler.mjs
  TokenRuler#_getWaypointLabelContext:
    both: dnd5e module/canvas/ruler.mjs
  TokenRuler#token:
    both: dnd5e module/canvas/ruler.mjs
  TooltipManager#activate:
    both: dnd5e module/applications/components/copyable-text.mjs
  TooltipManager#deactivate:
    both: dnd5e module/applications/actor/character-sheet.mjs
  TooltipManager#html:
    both: coc7 coc7/apps/delayed-tooltip.js
  TooltipManager#text:
    both: dnd5e module/applications/components/copyable-text.mjs
  TypeDataModel#LOCALIZATION_PREFIXES:
    both: dnd5e module/data/activity/base-activity.mjs
  TypeDataModel#_preCreate:
    both: dnd5e module/data/actor/character.mjs
  TypeDataModel#prepareDerivedData:
    both: dnd5e module/data/item/background.mjs
  User#active:
    both: wfrp4e src/system/rolls/test-wfrp4e.js
  User#assignHotbarMacro:
    both: dnd5e module/documents/macro.mjs
  User#can:
    both: dnd5e module/documents/activity/mixin.mjs
  User#character:
    both: dnd5e module/enrichers.mjs
  User#getFlag:
    both: dnd5e module/applications/award.mjs
  User#isActiveGM:
    both: dnd5e module/documents/item.mjs
  User#isGM:
    both: dnd5e dnd5e.mjs
  User#isSelf:
    both: gurps module/effects/active-effect-timesup.js
  User#setFlag:
    both: dnd5e module/documents/item.mjs
  User#targets:
    both: dnd5e module/utils.mjs
  Users#activeGM:
    both: dnd5e module/data/chat-message/request-message-data.mjs
  Users#players:
    both: gurps module/modifier-bucket/bucket-app.js
  WallDocument#c:
    both: dnd5e module/data/region-behavior/rotate-area.mjs
  WallDocument#door:
    v13: wall-enhancement monks-wall-enhancement.js
    v14: levels scripts/sightHandler.js
  WallDocument#ds:
    v13: wall-enhancement monks-wall-enhancement.js
    v14: levels scripts/sightHandler.js
  WallDocument#move:
    v13: wall-enhancement monks-wall-enhancement.js
    v14: crucible _source/playtest/Playtest_1___The_Ring_of_Valor_F8AILycmdj2kuOVa.yml
  WallDocument#sight:
    v13: wall-enhancement monks-wall-enhancement.js
    v14: levels scripts/sightHandler.js
  WorldCollection#fromCompendium:
    both: dnd5e module/applications/actor/character-sheet.mjs
  WorldCollection#registerSheet:
    both: gurps module/gurps.js
  action editImage:
    both: dnd5e templates/actors/encounter/header.hbs
  attribute data-action:
    both: dnd5e templates/activity/activity-choices.hbs
  attribute data-combatant-id:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  attribute data-edit:
    both: dnd5e templates/actors/character-sidebar.hbs
  attribute data-item-id:
    both: dnd5e templates/actors/character-sidebar.hbs
  attribute data-message-id:
    both: dnd5e module/applications/chat-log.mjs
  attribute data-tooltip-direction:
    both: dnd5e templates/shared/active-effects.hbs
  attribute data-tooltip-html:
    v13: draw-steel-13 templates/sheets/actor/object-sheet/stats.hbs
    v14: crucible templates/sheets/actor/hero-header.hbs
  attribute data-tooltip-text:
    both: gurps templates/hud/token-hud.hbs
  canvas.app:
    both: dnd5e module/canvas/ability-template.mjs
  canvas.controls:
    v13: nimble-13 src/view/ui/CtTopTracker.state.svelte.ts
    v14: nimble-14 src/view/ui/CtTopTracker.state.svelte.ts
  canvas.level:
    v13: unused. Scenes have one plane.
    v14: crucible module/canvas/token.mjs
  canvas.pan:
    both: gurps module/effects/dae.js
  canvas.ready:
    both: dnd5e module/documents/actor/actor.mjs
  canvas.scene:
    both: dnd5e module/canvas/ability-template.mjs
  canvas.stage:
    both: dnd5e module/canvas/ability-template.mjs
  canvas.tokens:
    both: dnd5e module/enrichers.mjs
  element prose-mirror:
    both: dnd5e templates/actors/group/biography.hbs
  element secret-block:
    both: dnd5e module/applications/item/item-sheet.mjs
  foundry.abstract.Document:
    both: dnd5e module/utils.mjs
  foundry.abstract.TypeDataModel:
    both: dnd5e module/data/abstract/chat-message-data-model.mjs
  foundry.applications.api.ApplicationV2:
    both: gurps module/pdf/settings.ts
  foundry.applications.api.DialogV2:
    both: dnd5e module/applications/actor/character-sheet.mjs
  foundry.applications.api.HandlebarsApplicationMixin:
    both: gurps module/pdf/settings.ts
  foundry.applications.handlebars.loadTemplates:
    both: dnd5e module/utils.mjs
  foundry.applications.handlebars.renderTemplate:
    both: dnd5e module/enrichers.mjs
  foundry.applications.sheets.ActorSheetV2:
    both: dnd5e module/applications/actor/api/base-actor-sheet.mjs
  foundry.applications.sheets.ItemSheetV2:
    v13: nimble-13 src/documents/sheets/BoonSheet.svelte.ts
    v14: crucible module/applications/sheets/item-base-sheet.mjs
  foundry.applications.ux.TextEditor:
    both: dnd5e module/applications/activity/order-usage-dialog.mjs
  foundry.canvas.containers.PreciseText:
    both: dnd5e module/canvas/map-location-control-icon.mjs
  foundry.canvas.placeables.Token:
    both: dnd5e module/canvas/token.mjs
  foundry.canvas.placeables.tokens.TokenRuler:
    both: dnd5e module/canvas/ruler.mjs
  foundry.data.fields.ArrayField:
    both: wfrp4e src/model/message/credit.js
  foundry.data.fields.BooleanField:
    both: dnd5e module/applications/actor/config/traits-config.mjs
  foundry.data.fields.HTMLField:
    both: dnd5e module/data/actor/templates/details.mjs
  foundry.data.fields.NumberField:
    both: dnd5e module/data/fields/advantage-mode-field.mjs
  foundry.data.fields.ObjectField:
    both: dnd5e module/data/advancement/scale-value.mjs
  foundry.data.fields.SchemaField:
    both: dnd5e module/data/actor/fields/travel-field.mjs
  foundry.data.fields.StringField:
    both: dnd5e module/settings.mjs
  foundry.dice.Roll:
    both: dnd5e module/dice/basic-die.mjs
  foundry.dice.terms.Die:
    both: dnd5e module/dice/d20-roll.mjs
  foundry.documents.collections.Actors:
    both: dnd5e module/data/collection/actors-collection.mjs
  foundry.documents.collections.Items:
    both: dnd5e module/data/collection/items-collection.mjs
  foundry.documents.modifyBatch:
    v13: unused. Each actor's write is a request of its own there.
    v14: aura-effects scripts/queries.mjs
    note: That file creates and deletes on several actors in one call. crucible crucible.mjs shows keepId.
  foundry.utils.debounce:
    both: dnd5e module/applications/compendium-browser.mjs
  foundry.utils.deepClone:
    both: dnd5e dnd5e.mjs
  foundry.utils.escapeHTML:
    both: gurps module/otf/description-utilities.ts
  foundry.utils.expandObject:
    both: dnd5e module/migration.mjs
  foundry.utils.getProperty:
    both: dnd5e dnd5e.mjs
  foundry.utils.isEmpty:
    both: dnd5e module/migration.mjs
  foundry.utils.mergeObject:
    both: dnd5e dnd5e.mjs
  foundry.utils.randomID:
    both: dnd5e module/applications/advancement/advancement-manager.mjs
  foundry.utils.setProperty:
    both: dnd5e dnd5e.mjs
  fromUuid:
    both: dnd5e module/data/item/facility.mjs
  fromUuidSync:
    both: dnd5e module/registry.mjs
  game:
    both: dnd5e dnd5e.mjs
  game.actors:
    both: dnd5e dnd5e.mjs
  game.combat:
    both: dnd5e module/documents/combat.mjs
  game.combats:
    both: dnd5e module/data/chat-message/turn-message-data.mjs
  game.dice3d:
    both: wfrp4e src/apps/market-wfrp4e.js
  game.i18n:
    both: dnd5e dnd5e.mjs
  game.items:
    both: dnd5e dnd5e.mjs
  game.journal:
    both: wfrp4e src/system/migrations.js
  game.keybindings:
    both: dnd5e module/settings.mjs
  game.macros:
    both: dnd5e module/migration.mjs
  game.messages:
    both: dnd5e module/migration.mjs
  game.modules:
    both: dnd5e module/module-registration.mjs
  game.packs:
    both: dnd5e module/migration.mjs
  game.paused:
    v13: mass-edit-13 multi-token-edit/scripts/tools/selectTool.js
    v14: mass-edit multi-token-edit/scripts/tools/selectTool.js
  game.release:
    both: dnd5e dnd5e.mjs
  game.scenes:
    both: dnd5e dnd5e.mjs
  game.settings:
    both: dnd5e dnd5e.mjs
  game.system:
    both: dnd5e module/migration.mjs
  game.time:
    both: dnd5e module/applications/calendar/base-calendar-hud.mjs
  game.tooltip:
    both: dnd5e module/tooltips.mjs
  game.user:
    both: dnd5e dnd5e.mjs
  game.users:
    both: dnd5e module/applications/award.mjs
  game.version:
    both: gurps module/gurps.js
  helper checked:
    both: dnd5e templates/actors/character-sidebar.hbs
  helper disabled:
    both: dnd5e templates/activity/forward-activation.hbs
  helper gt:
    both: dnd5e templates/actors/character-sidebar.hbs
  helper ifThen:
    both: dnd5e templates/activity/parts/summon-profiles.hbs
  helper localize:
    both: dnd5e templates/activity/activity-usage-concentration.hbs
  helper not:
    both: dnd5e templates/activity/parts/activity-consumption.hbs
  helper or:
    both: dnd5e templates/activity/forward-activation.hbs
  hook (computed):
    both: dnd5e dnd5e.mjs
    note: The guard on a world of another format names preCreate, preUpdate and preDelete of every document type, and cancels them. The cited file shows preCreateScene. That false cancels a setting's update is in https://github.com/foundryvtt/foundryvtt/issues/14650.
  hook canvasPan:
    v13: health-estimate-13 src/module/settings.js
    v14: health-estimate src/module/settings.js
  hook canvasReady:
    both: wfrp4e src/hooks/canvas.js
  hook canvasTearDown:
    v13: nimble-13 src/hooks/minionGroupTokenActions.ts
    v14: nimble-14 src/hooks/minionGroupTokenActions.ts
  hook combatTurn:
    v13: draw-steel-13 src/module/documents/combat.mjs
    v14: draw-steel src/module/documents/combat.mjs
  hook controlToken:
    both: dnd5e module/applications/components/targeted-application-mixin.mjs
  hook createActiveEffect:
    both: shadowdark system/src/hooks/effect-panel.mjs
  hook createActor:
    both: gurps module/actor/actor.js
  hook createChatMessage:
    both: dnd5e dnd5e.mjs
  hook createItem:
    both: gurps module/effects/active-effect-timesup.js
  hook createRegion:
    both: sequencer src/modules/sequencer-effect-manager.js
  hook createScene:
    both: crlngn-ui src/components/TopNavUtil.mjs
  hook createSetting:
    v13: haywire module/overlays/base-overlay.mjs
    v14: mobile-command scripts/druskenvald.js
  hook createToken:
    both: wfrp4e src/hooks/token.js
  hook createWall:
    both: sequencer src/utils/plugins-manager.js
  hook deleteActiveEffect:
    both: shadowdark system/src/hooks/effect-panel.mjs
  hook deleteActor:
    both: shadowdark system/src/hooks/light-source-tracker.mjs
  hook deleteChatMessage:
    both: wfrp4e src/hooks/chat.js
  hook deleteCombat:
    both: gurps module/effects/active-effect-timesup.js
  hook deleteItem:
    both: gurps module/effects/active-effect-timesup.js
  hook deleteRegion:
    v13: fxmaster src/hooks/region-hooks.js
    v14: aura-effects scripts/auras.mjs
  hook deleteScene:
    both: faundryvtt-tools scripts/scene-nav/index.mjs
  hook deleteToken:
    v13: nimble-13 src/hooks/combatantHooks/tokenCombatantSync.ts
    v14: nimble-14 src/hooks/combatantHooks/tokenCombatantSync.ts
  hook deleteWall:
    both: sequencer src/utils/plugins-manager.js
  hook diceSoNiceRollStart:
    v13: fabula-ultima-13 module/projectfu.mjs
    v14: fabula-ultima module/projectfu.mjs
    note: Dice So Nice throws context.dsnRoll in place of the roll, and reads ghost and secret from it (module/Dice3D.js and module/DiceNotation.js of Daedalus11069/dice-so-nice-fork).
  hook dropCanvasData:
    both: gurps module/damage/index.ts
  hook getSceneControlButtons:
    both: wfrp4e src/hooks/getSceneControlButtons.js
  hook hotbarDrop:
    both: dnd5e dnd5e.mjs
  hook hoverToken:
    v13: about-face src/module/settings.js
    v14: project-anime module/apps/distance.mjs
  hook init:
    both: dnd5e dnd5e.mjs
  hook moveToken:
    v13: sr5-13 src/module/hooks.ts
    v14: sr5 src/module/hooks.ts
  hook preCreateScene:
    both: dnd5e dnd5e.mjs
  hook preCreateToken:
    v13: about-face src/module/about-face.js
    v14: mass-edit multi-token-edit/scripts/scenescape/controls.js
  hook preMoveToken:
    v13: https://github.com/foundryvtt/foundryvtt/issues/12011
    v14: https://foundryvtt.com/api/v14/functions/hookEvents.preMoveToken.html
  hook ready:
    both: dnd5e dnd5e.mjs
  hook refreshToken:
    both: wfrp4e src/hooks/token.js
  hook renderCombatTracker:
    both: dnd5e dnd5e.mjs
  hook renderCompendium:
    v13: nimble-13 src/nimble.ts
    v14: nimble-14 src/nimble.ts
  hook renderCompendiumDirectory:
    both: dnd5e dnd5e.mjs
    note: That a pack's row has `data-pack` is shown by multi-token-edit/scripts/presets/collection.js, in mass-edit-13 and mass-edit.
  hook setup:
    both: dnd5e dnd5e.mjs
  hook stopToken:
    both: https://github.com/foundryvtt/foundryvtt/issues/12240
  hook targetToken:
    both: dnd5e dnd5e.mjs
  hook updateActiveEffect:
    both: shadowdark system/src/hooks/effect-panel.mjs
  hook updateActor:
    v13: nimble-13 src/hooks/chargeSystem.ts
    v14: nimble-14 src/hooks/chargeSystem.ts
  hook updateChatMessage:
    both: dnd5e dnd5e.mjs
  hook updateCombat:
    both: gurps module/effects/active-effect-timesup.js
  hook updateCombatant:
    v13: nimble-13 src/hooks/minionGroupTokenBadges.ts
    v14: nimble-14 src/hooks/minionGroupTokenBadges.ts
  hook updateItem:
    both: gurps module/effects/active-effect-timesup.js
  hook updateRegion:
    both: fxmaster src/hooks/region-hooks.js
  hook updateScene:
    v13: nimble-13 src/view/ui/ctTopTracker/hooks.ts
    v14: nimble-14 src/view/ui/ctTopTracker/hooks.ts
  hook updateSetting:
    both: wfrp4e src/hooks/settings.js
  hook updateToken:
    both: wfrp4e src/hooks/combat.js
  hook updateWall:
    both: sequencer src/utils/plugins-manager.js
  hook updateWorldTime:
    both: dnd5e dnd5e.mjs
  hook userConnected:
    both: shadowdark system/src/hooks/light-source-tracker.mjs
  manifest authors.name:
    both: dnd5e system.json
  manifest compatibility.maximum:
    both: wfrp4e system.json
  manifest compatibility.minimum:
    both: dnd5e system.json
  manifest description:
    both: dnd5e system.json
  manifest documentTypes.Actor.*.htmlFields:
    both: dnd5e system.json
  manifest documentTypes.ChatMessage.*:
    both: dnd5e system.json
  manifest documentTypes.Item.*.htmlFields:
    both: dnd5e system.json
  manifest esmodules:
    both: dnd5e system.json
  manifest grid.distance:
    both: dnd5e system.json
  manifest grid.type:
    v13: fabula-ultima-13 system.json
    v14: fabula-ultima system.json
    note: Both give 0, and their module/ui/token-ruler.mjs treats a scene of type 0 as gridless.
  manifest grid.units:
    both: dnd5e system.json
  manifest id:
    both: dnd5e system.json
  manifest languages.lang:
    both: dnd5e system.json
  manifest languages.name:
    both: dnd5e system.json
  manifest languages.path:
    both: dnd5e system.json
  manifest license:
    both: gurps system.json
  manifest packFolders.color:
    both: dnd5e system.json
  manifest packFolders.name:
    both: dnd5e system.json
  manifest packFolders.packs:
    both: dnd5e system.json
  manifest packs.label:
    both: dnd5e system.json
  manifest packs.name:
    both: dnd5e system.json
  manifest packs.ownership.ASSISTANT:
    both: dnd5e system.json
  manifest packs.ownership.PLAYER:
    both: dnd5e system.json
  manifest packs.path:
    both: dnd5e system.json
  manifest packs.system:
    both: dnd5e system.json
  manifest packs.type:
    both: dnd5e system.json
  manifest styles:
    both: dnd5e system.json
  manifest title:
    both: dnd5e system.json
  manifest version:
    both: dnd5e system.json
  selector .active:
    v13: nimble-13 src/view/rulesBuilder/components/RichTextEditor.svelte
    v14: nimble-14 src/view/rulesBuilder/components/RichTextEditor.svelte
  selector .application:
    both: dnd5e less/v2/advancement.less
  selector .chat-message:
    both: dnd5e less/v2/chat.less
  selector .combat-tracker-header:
    both: wfrp4e src/hooks/combat.js
  selector .combatant:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  selector .dice-rolls:
    both: dnd5e less/v2/chat.less
  selector .dice-tooltip:
    both: dnd5e less/v2/chat.less
  selector .discarded:
    both: dnd5e module/documents/chat-message.mjs
  selector .draggable:
    both: dnd5e templates/activity/activity-row-summary.hbs
  selector .editor-content:
    both: dnd5e less/v2/apps.less
  selector .flavor-text:
    both: dnd5e less/v2/chat.less
  selector .form-footer:
    both: dnd5e less/v2/apps.less
  selector .inactive:
    v13: crucible-13 styles/applications.less
    v14: crucible styles/applications.less
  selector .message-content:
    both: dnd5e less/v2/chat.less
  selector .message-sender:
    both: dnd5e less/v2/chat.less
  selector .name:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  selector .rerolled:
    both: dnd5e module/documents/chat-message.mjs
  selector .roll:
    both: dnd5e less/v2/chat.less
  selector .theme-dark:
    both: dnd5e less/v2/apps.less
  selector .theme-light:
    both: dnd5e less/v2/apps.less
  selector .toggle:
    both: dnd5e less/elements.less
  selector .token-image:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  selector .token-name:
    both: dnd5e module/applications/combat/combat-tracker.mjs
  selector .window-content:
    both: dnd5e less/v1/apps.less
  setting core.messageMode:
    v13: unused. v13 has core.rollMode.
    v14: gurps module/utilities/foundry-compat.ts
  setting core.rollMode:
    v13: gurps module/utilities/foundry-compat.ts
    v14: unused. v14 has core.messageMode.
  token._source#level:
    v13: unused. v13 has no levels.
    v14: crucible module/canvas/movement-polygon.mjs
  ui.combat:
    both: dnd5e module/documents/combatant.mjs
  ui.controls:
    both: dnd5e module/canvas/token.mjs
  ui.notifications:
    both: dnd5e dnd5e.mjs
  wall._source#levels:
    v13: unused. v13 has no levels.
    v14: crucible _source/playtest/Playtest_1___The_Ring_of_Valor_F8AILycmdj2kuOVa.yml

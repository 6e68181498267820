# The journal's pages, in order. docs/compendia.md says what the double braces can hold.
about:
  name: About this summary
  html: |
    <p>This is how the system plays <em>Contos de Ultenor</em>, in our own words. It is unofficial, and no substitute
    for the book.</p>
    <p><strong>House</strong> marks what we invented, and <strong>Reading</strong> what we chose where the rules are
    unclear. Neither is the author's rule. The figures here are the defaults; a GM can change many of them in the game
    settings.</p>
    <p>To start at once, import a ready character: {{guerreira}}, {{templario}}, {{patrulheira}}, {{mago}} or
    {{ladina}}.</p>

tests:
  name: Tests and ranks
  html: |
    <p>Roll 2d6. You succeed on reaching <strong>6 + difficulty − attribute</strong>. A skill uses the value of its
    attribute. Bonuses lower the number, and penalties raise it.</p>
    <p><strong>House:</strong> the named difficulties are {{difficulties}}. A success by 6 or more is a Sucesso
    Absoluto, and a failure on a natural 2 is a fracasso total.</p>
    <p>A skill's rank changes the dice. <strong>Reading:</strong> each rank keeps those below it.</p>
    <ol>
    <li>Verde: roll one 1 again. [[/r 2d6pal1]]</li>
    <li>Amarela: you may roll the lower die again, and must keep it. [[/r 2d6pal2]]</li>
    <li>Azul: one 6 is rolled again and added, for as long as it shows 6. [[/r 2d6pal3]]</li>
    <li>Laranja: on a double 6, both dice do so. [[/r 2d6pal4]]</li>
    <li>Vermelha (<strong>House</strong>): roll three dice and keep the best two. [[/r 2d6pal5]]</li>
    </ol>

attack:
  name: Attack and damage
  html: |
    <ol>
    <li>The target stands on its Agilidade, or spends an action to roll {{desvio}}, {{bloqueio-com-armas}} or
    {{bloqueio-luta-corporal}}. That number is the difficulty. <strong>Reading:</strong> a roll counts even when it is
    lower.</li>
    <li>The attacker tests the weapon's skill.</li>
    <li>On a hit, a d6 gives the {{table:location}}. Fire, cold, electricity, acid and impact strike the whole
    body.</li>
    <li>Damage is the weapon's figure + Força. A bare hand counts as 3, or 6 for a {{artista-marcial}}.</li>
    <li>Take off that location's RD, itself lowered by the weapon's Potência. Read what is left on the wound table.</li>
    </ol>
    <p>Size is worth 2 a step, up to 6. A smaller attacker adds it to the attack, and meets that much more RD. A larger
    one adds it to the damage, and meets that much more Agilidade.</p>
    <p>Final damage above 12 costs the weapon and the armour a point of Durabilidade each.</p>

wounds:
  name: Wounds
  html: |
    <p>There are no hit points. Each hit gives a wound level, and may give effects such as a fracture, bleeding or an
    {{table:organ}}.</p>
    <p>Tonto and Atordoado cost actions, and soon pass. The other levels last, and their penalties add up:
    {{levels}}.</p>
    <p>A model falls Incapacitado when its penalties bring an attribute to 0. At −10 it also dies in the next round.
    <strong>House:</strong> an action of {{primeiros-socorros}} at ND Muito Difícil stabilises it.</p>
    <p>Ongoing damage worsens by one level each round. If it is magical, only magic stops it.</p>

table:
  name: The table
  html: |
    <p>Measure in centimetres, from the edge of one base to the edge of the other. Melee needs bases in contact;
    adjacent is up to 5 cm. A model sees 60 cm, over the 180° ahead of it.</p>
    <p>A shot needs range and sight. Light, medium and heavy cover add 2, 4 and 6 to the defence. A {{arco-longo}} can
    also fire indirectly, and a {{frasco-de-fogo}} lays a marker that may scatter, with half damage off its centre.</p>
    <p>A template strikes everyone under it, friends included.</p>
    <p><strong>House:</strong> a move is one action for up to the Taxa, 15 cm for most. A charge goes straight for up to
    twice that, and ends in contact. The sizes of bases and templates are ours too.</p>

round:
  name: The round
  html: |
    <p>A round is 10 seconds, and a turno is 3 rounds. Each model has two actions a round, defences included.
    <strong>Reading:</strong> a third rolls at −2, a fourth at −4 and a fifth at −6. <strong>House:</strong> initiative
    is 2d6 + Reflexos, and each level of Fadiga is −1 to all rolls.</p>
    <p>The action bar offers what the selected model can do. Among the manoeuvres:</p>
    <ul>
    <li>Aimed shot: two actions, +2, and you pick the location. It comes last in the round.</li>
    <li>Called blow: −2, and you pick the location.</li>
    <li>Two hands on a {{espada-longa}} or the like: −1 to hit, +2 damage.</li>
    <li>Two weapons, with {{ambidestria}}: the second is at −1 to hit and −2 damage.</li>
    <li>From behind, or by surprise: the victim has −4.</li>
    <li>Defensive stance: +1 to defence. A base against an obstacle: +2 in melee.</li>
    <li>Disengage: one action to step out of melee without a free attack on you.</li>
    <li>Entangle, with a {{rede}}: the victim is held until it slips out or tears free.</li>
    <li>{{esconjurar}}, with a {{simbolo-sagrado}}: each undead nearby tests Coragem or flees.</li>
    </ul>

magic:
  name: Magic and talents
  html: |
    <p>A spell is a skill test, with a casting time. Its damage is 1d6 + its bonus, and only magical armour, such as the
    {{manto-runico}}, lowers it.</p>
    <p><strong>House:</strong> Maná is spent even on a failure, and nobody rolls a defence. Every spell in the
    compendium is our own example, from {{dardo-arcano}} to {{tempestade-de-raios}}.</p>
    <p>A talent that isn't passive takes an action and 6+ on 2d6. A point of Virtude gives +2 weapon damage for a
    round.</p>

hazards:
  name: Poisons and diseases
  html: |
    <p>At the onset, the victim tests Vigor against the ND + the potency. A success ends it. On a failure the effect
    applies, and comes again after each interval until it is cured. <strong>Reading:</strong> a wound worsens by one
    level each time.</p>
    <p>To expose someone, drag one such as {{peconha-de-vibora}} or {{febre-do-esgoto}} onto their sheet. To make your
    own, use the GM's tool in the token controls, or the six numbered roll tables of each kind. A paralysis also rolls
    the {{table:paralysis}}.</p>

healing:
  name: Healing
  html: |
    <ul>
    <li>{{primeiros-socorros}} needs {{suprimentos-de-cura}}. Each success removes one level, and worse wounds are
    harder. After a failure, wait an hour.</li>
    <li>Rest takes days, then a test of Vigor. A failure makes things one level worse, and rest never mends a
    fracture.</li>
    <li>A healing centre needs no roll: from 12 hours for Injuriado to 2 days for the worst.</li>
    <li>Magic works at once. <strong>House:</strong> how many levels {{toque-curativo}} or a {{pocao-de-cura}}
    heals.</li>
    </ul>

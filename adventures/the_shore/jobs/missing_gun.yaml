# A quartermaster is one naval gun short. Holds the port's lead.

vars:
  qm: {start: open, options: [open, passed, auntie, bought, unfit, shot]}

decks:
  work_armistice:
    cards:
      qm_notice: {label: "A quartermaster needs a naval gun by morning, or she will be shot (you get Cr3,600, one day; may mean crossing the wire)", once: true, weight: 2, goto: qm_offer}

journal:
  qm_docket:
    kind: evidence
    name: The gun and the decoy
    if: lead_armistice
    text: A pale man in felt slippers, who came in the Dorcas's boat, paid cash for a naval gun and a decoy harbour beacon. They were left for him in empty space. The gun is slow to train, and too big for any freighter.

scenes:
  qm_offer:
    title: One Gun, Naval
    text: |
      "One gun, naval," says Quartermaster-Sergeant Sobczak of the Uplands, who is called Ditto. "One beacon,
      harbour, decoy. I sold them. It bought two thousand pairs of socks and a dentist. Nobody's inspected since the
      ceasefire, and now the Commission's sending Major Gwilliam, at nine."

      She has done the beacon already, out of a milk churn. Behind the shed some men are stacking sandbags against a
      wall, to about the height of her chest.

      "The Littoral's got the same gun. Auntie Figueiredo would lend it, but it's a mile off, and there's a sentry gun
      on the sunken road that fires at anything warm. Or I have a lot of drainpipe."
    choices:
      qm_borrow:
        label: Fetch the enemy's gun tonight, past the sentry (it can maim)
        add: {days: -1}
        test:
          task: Get six tonnes of gun up the sunken road unnoticed
          skill: [sneaking, driving, survival]
          situation: [dark, cold, hazardous_route]
          free_edge: has.beet_friend
          free_edge_label: Old Faithful's password
          success: {text: "{actor} packs the tractor in wet sacking and frozen beet. The sentry turns to follow you, with a small, dry, well-kept noise, and lets you by."}
          failure:
            label: The sentry fires
            text: A sack slides off the exhaust. The sentry fires until its belt runs out, and goes on clicking. {actor} drives the last hundred yards lying down.
            hazard: {damage: 5D}
        goto: qm_real
      qm_build: {label: Build a gun out of drainpipe, add: {days: -1}, goto: qm_sham}
      qm_decline: {label: Wish her luck, text: '"Ditto," she says.', goto: port}

  qm_real:
    text:
      - |
        Major Gwilliam is small and has a stye. He looks down the barrel, ticks it, and ticks the churn.

        "That was quick," he says. "I may as well do the Littoral while I'm out."

        His car goes round by the bridge, which takes an hour. The field telephone has begun to ring. Ditto looks at it. Auntie
        Figueiredo is sixty-three, and lent you that gun without a receipt.
      - {if: crew.ace, text: '"We were hired for one quartermaster," says Ace, from the seat of the tractor.'}
    choices:
      qm_race:
        label: Race him there, straight across the beet
        test:
          skill: [driving, piloting, tactics]
          situation: [hazardous_route]
          success: {text: '{actor} comes through the back of the Littoral''s shed as the Major comes in at the front. He lays a hand on the mudguard, which is hot. "They''re all so alike," he says, and ticks it.', goto: qm_passed}
          failure: {label: Ditto goes to the wall, text: 'The gun sinks to its axles exactly half way, in full view of both armies. Ditto walks out to the Major''s car. "I stole it," she says. "The old woman knew nothing."', goto: qm_wall}
      qm_stye:
        label: Tell him that the stye must be seen to at once, while Ditto takes the gun back
        test:
          skill: [biology, deceive]
          situation: [medicine, diagnosis]
          success: {text: "{actor} bandages both his eyes, to be safe, and has him lie still for two hours. The gun goes by the window. He asks if that is thunder.", goto: qm_passed}
          failure: {label: Ditto goes to the wall, text: He lifts the bandage to sneeze. Ditto is going past the window with the gun., goto: qm_wall}
      qm_let_ring:
        label: "Let it ring (you get Cr3,600, and Auntie will be shot)"
        text: You hear it at noon, from the quay, like a plank being dropped. Ditto has paid you by then. She has put away one side of a game of draughts.
        set: {qm: auntie}
        credits: 3600
        goto: qm_papers

  qm_sham:
    text:
      - By dawn it is thirty feet long and grey, and from the door it would frighten anybody.
      - {if: crew.echo, text: Echo has given it a breech that opens. Nobody could stop her.}
      - |
        Major Gwilliam is small and has a stye. He walks the length of it, and stops where it says FOUL WATER under the
        paint.

        "I'll just see it fired," he says.
    choices:
      qm_burst:
        label: Load it so that it bursts, and leaves nothing to inspect
        test:
          skill: [explosives, chemistry]
          situation: [improvised]
          success: {text: 'It rains drainpipe. The Major picks a piece out of his cap. "Expended," he says, and writes it down.', goto: qm_passed}
          failure: {label: Ditto goes to the wall, text: It coughs. The barrel droops until it touches the ground., goto: qm_wall}
      qm_object:
        label: Object that firing it would be a breach of the ceasefire
        test:
          skill: [bureaucracy, negotiate, political_science]
          situation: [officialdom]
          success: {text: 'He looks at the drainpipe, and at the sandbags, and at Ditto. "So it would," he says. "Thank you."', goto: qm_passed}
          failure: {label: Ditto goes to the wall, text: '"I''ll risk it," says the Major, and puts his pencil through the side.', goto: qm_wall}

  qm_passed:
    text: Ditto pays you, and gets you to sign for it as lamp oil. Then she goes round behind the shed and is sick on the sandbags.
    set: {qm: passed}
    credits: 3600
    goto: qm_papers

  qm_wall:
    text: |
      It takes ten minutes. The six men detailed are all wearing her socks, and one of them cannot get his bolt to
      close. She has folded her glasses and is looking for somewhere to put them.

      "If the deficiency were made good," the Major says, to his clipboard. "It's an old gun. I could write it down to
      two thousand. Otherwise I need only certify her fit."
    choices:
      qm_make_good:
        label: Pay for the gun out of your fee (you get Cr1,600)
        text: He gives you a receipt. It takes two men to get the glasses out of her hand.
        set: {qm: bought, welcome_armistice: true}
        credits: 1600
      qm_certify:
        label: "Try to prove her unfit to be shot (you get Cr3,600 if it works)"
        test:
          skill: [biology, bureaucracy, deceive]
          situation: [medicine, officialdom]
          success: {text: '{actor} finds that her pulse is a hundred and sixty. "Postponed until she is calmer," says the Major. She pays you in full, dropping most of it.', set: {qm: unfit}, credits: 3600}
          failure: {label: She is shot, text: '"She seems well enough," says the Major. She gives you the glasses. Five of the six contrive to miss. Her corporal brings round half the fee, and her papers.', set: {qm: shot}, credits: 1800}
    goto: qm_papers

  qm_papers:
    text: |
      Folded round the money is the docket for the sale. The buyer came in a boat marked *Dorcas*, and the *Dorcas* is one of
      the lost ships. Ditto has pencilled on it:

      *Cash. White as lard, felt slippers. Asked could the beacon be made to sound kind, as their old one frightens
      people. Told him gun takes a full minute to
      train & will pull a freighter over. Didn't care. Both to be left at figures below. Checked twice, NOTHING THERE.*

      {has_the_position: You do not need to look up the figures. They are a short haul from the cross on your chart, and
      now you know what will be pointing at you when you get there.|You prick the figures on your chart. She is quite
      right.}
    set: {lead_armistice: true}
    add: {leads: 1}
    note: Somebody from a lost ship bought a naval gun and a decoy beacon at Armistice.
    goto: job_done

# A made character's thread: news at Tollgate, a witness at Hush, and an oath on the Lantern.
# The goal decides what is sworn to, and a Bane decides what is met on the way.

vars:
  own_tale: {start: open, options: [open, told, witnessed, walked, rode, late, dropped]}
  # At Hush they gave up part of what they came for.
  own_shared: false
  # Their friend has told them what the Round is like.
  own_warned: false

conditions:
  own_aimless: not (own.goal.wealth or own.goal.home or own.goal.redemption or own.goal.answers or own.goal.renown)
  own_sworn: own_tale == 'walked' or own_tale == 'rode'
  own_ready: own_shared or own_warned
  own_house_bane: >-
    own.bane.behind_the_times or own.bane.homesick or own.bane.a_bad_name or own.bane.weak_eyes or own.bane.short_of_breath
    or own.bane.adrift or own.bane.an_honest_face or own.bane.goes_back_for_people or own.bane.no_papers or own.bane.restless

decks:
  business_tollgate:
    cards:
      own_news:
        label: "{newcomer_2.here: Meet an old friend of one of the crew|{newcomer}: meet {newcomer.contact}, who has news}"
        if: newcomer.here and own_tale == 'open'
        set: {own: newcomer}
        branch:
          - if: newcomer_2.here
            text: There is a message at the gate. Whose story is this?
            choices:
              own_first: {label: "{newcomer}, who wants {newcomer.goal}"}
              own_second: {label: "{newcomer_2}, who wants {newcomer_2.goal}", set: {own: newcomer_2}}
              own_third: {label: "{newcomer_3}, who wants {newcomer_3.goal}", if: newcomer_3.here, set: {own: newcomer_3}}
              own_fourth: {label: "{newcomer_4}, who wants {newcomer_4.goal}", if: newcomer_4.here, set: {own: newcomer_4}}
        goto: own_news
  business_hush:
    cards:
      own_witness: {label: "{own}: find the witness", cost: {days: 1}, if: own.here and own_tale == 'told', goto: own_witness}
  business_lantern:
    cards:
      own_round: {label: "{own}: walk the Round, and swear", cost: {days: 1}, if: own.here and own_tale == 'witnessed' and not tale_early, goto: own_round}

journal:
  own_promise:
    kind: promise
    if: own_tale != 'open' and own_tale != 'dropped'
    text:
      - "{own} wants {own.goal}, and it hangs on an oath."
      - {if: own_tale == 'told', text: "Find the witness at Hush, and then walk the Round on the Lantern."}
      - {if: own_tale == 'witnessed', text: "The witness has signed. Walk the Round on the Lantern{tale_early: , where the papers will be ready in {tale_wait} {tale_wait: day|days}}."}
      - {if: own_sworn, text: It has been sworn.}
      - {if: own_tale == 'late', text: The watch had stopped before it could be sworn.}
    kept: own_sworn
    broken: own.lost or own_tale == 'late'

scenes:
  own_news:
    title: An Old Friend
    text:
      - "{own.contact} {own.contact.broker: has taken the best table in the buffet, and is trying to sell it}{own.contact.doctor: looks under both of {own}'s eyelids before saying hello}{own.contact.officer: has come out of uniform, and still clears the buffet by walking in}{own.contact.smuggler: is at the buffet under another name, and asks you to keep up}{not (own.contact.broker or own.contact.doctor or own.contact.officer or own.contact.smuggler): is waiting in the buffet}."
      - if: own.goal.wealth
        text: '"That rock. The one you staked for a joke, the year you were prospecting with Hob Lumley. It''s been assayed, and it''s osmium. The stake was never filed. You need Hob to say that you were there, and he''s at Hush."'
      - if: own.goal.home
        text: '"You remember the lock-keeper''s house, where you were snowed in that time, and mended the stove? The old woman has died, and left it to *the one who mended the stove*. No name. Her lodger could say it was you. He''s at Hush."'
      - if: own.goal.redemption
        text: '"I''ve found Una Sallis. You''ll not have forgotten who left that valve open, and you know who was sent down for it. She''s out, and washing bottles at Hush. The case can be opened again, if she signs and you swear."'
      - if: own.goal.answers
        text: '"The lifeboat that you were found in. There was an inquiry, and it''s sealed to all but survivors, and you can''t prove you are one, since you were three. But somebody else came out of that boat. She''s at Hush."'
      - if: own.goal.renown
        text: '"They''re printing the new chart, and that passage you found through the Combs is on it. As *Dray''s Gap*. Yes, Captain Dray, who was in his bunk. He''s retired to Hush. You have until it goes to press."'
      - if: own_aimless
        text: '"I''m in trouble, and I''ve never asked you for anything. They''re saying that I fired a warehouse, on the night I sat up with you. The landlady saw us both. She''s moved to Hush."'
      - |
        No court takes a spacer's oath without a bond of fifty thousand, except in one case. Anyone who walks right round
        the Lantern in a night, alone, may swear at the end of it for nothing. It is called the Round{lantern_dead: , and nobody has repealed it just because there is a gap}. The papers must be lodged first.
    choices:
      own_pay_fees:
        label: Pay a clerk to lodge them
        cost: 500
        text: '"I''d have done it," says your friend, offended, and lets you pay for lunch as well.'
      own_owe_friend:
        label: Let {own.contact} lodge them, and work it off while you hear how the Round is walked
        cost: {days: 1}
        text: "{own} spends it {own.contact.broker: bidding against strangers for things that {own.contact} is selling|{own.contact.doctor: holding down a stevedore with an abscess|{own.contact.officer: standing in identity parades, and is picked twice|moving some crates that tick}}}. Over supper the whole Round is laid out in cutlery, with a pickle wherever people give up."
        set: {own_warned: true}
      own_decline:
        label: "{own} has left all that behind (the offer will not come again)"
        text: '"Have you?" The papers are folded very small.'
        set: {own_tale: dropped}
        goto: port
    set: {own_tale: told}
    goto: port

  own_witness:
    title: The Witness
    text: Incomers who never took to the dark lodge along the dock, on the bright side of the curtain, and share the bulb.
    set: {own_tale: witnessed}
    steps:
      - branch:
          - if: own.goal.wealth
            text: |
              Hob Lumley has lost a lung, and lives in a cupboard over the fuel pumps. He has not heard about the assay. He is
              so pleased to be visited that he gets out the photograph, and offers to sign anything. "What's it for? Tax?"

              In the photograph there are two people holding the stake.
            choices:
              own_tell_hob:
                label: "Tell him, and give up half the rock"
                text: He laughs until he has to be put on his bottle. Then he asks if half would run to a window.
                set: {own_shared: true}
              own_say_tax:
                label: Say that it is for tax
                text: '"They never leave you alone," says Hob. He signs, and makes {own} take the photograph.'
          - if: own.goal.home
            text: |
              The lodger is eighty, and was put out the day after the funeral. He knows {own} at once. He asks whether the
              damson has been pruned, and explains about the third stair, and the way you have to lift the back door. He has
              drawn a plan, so that whoever gets it will know. His own room is marked *Spare*.
            choices:
              own_keep_lodger:
                label: "Tell him that he goes with the house, and pay his fare"
                text: He warns {own} that he coughs in the mornings. His bag is already packed.
                cost: 400
                set: {own_shared: true}
              own_take_plan:
                label: "Thank him, and take the plan"
                text: "{own} has never had a door to shut with nobody behind it. He nods, and adds a note about the gutter."
          - if: own.goal.redemption
            text: |
              Una Sallis goes on washing bottles. "Four years," she says. "I thought I *had* left it open. That's what you did.
              I've gone back and shut that valve every night."

              She will sign. It can go down as a fault in the valve, which clears her. Or it can go down as what it was, and
              then she can sue.
            choices:
              own_name_self:
                label: "Put {own}'s name to it, and pay her something on account"
                text: She counts it with wet hands. "I don't forgive you," she says. "But I'd like to hear you say which way you turned it."
                cost: 1000
                set: {own_shared: true}
              own_blame_valve:
                label: Blame the valve
                text: '"Poor old valve," says Una Sallis, and signs, and holds out her hand for the next bottle.'
          - if: own.goal.answers
            text: |
              She is a coil-winder called Bettany Orme, and she has been expecting {own} for years. "It was a boat for twelve,"
              she says, "and there were thirteen. Your mother got out. That's true, and you can have it and go home. The
              file will tell you whether she was helped."

              Her hands have stopped on the wire.
            choices:
              own_hear_orme:
                label: Ask her to tell it herself
                cost: {days: 1}
                text: "It takes the night, and most of the next day. She was nineteen, and nearest the hatch. She remembers a green coat, and what {own} used to be called."
                set: {own_shared: true}
              own_want_file:
                label: "Take her signature, and wait for the file"
                text: She signs. "Page thirty," she says. "I'd be glad of a day's warning."
          - if: own.goal.renown
            text: |
              Captain Dray has had a stroke. The proof of the chart is pinned where he can see it, and his granddaughter brings
              her friends in to look. He sends her out for something.

              "I did come up," he says, with half his mouth. "Near the end. I said, *well done*." He has the pen ready in his good hand.
            choices:
              own_share_name:
                label: Let it have both names
                text: It will be too long for the gap. The engraver will have to run it out into empty space.
                set: {own_shared: true}
              own_whole_name:
                label: Have him sign it away
                text: "It was {own} who sat nineteen hours at that helm. He signs, and asks you to take the proof down as you go, and to say that it is being cleaned."
          - text: |
              The landlady remembers the night perfectly. She also remembers that {own} left by the window, owing for five
              weeks, and she has brought the bill with her through two removals.
            choices:
              own_pay_rent:
                label: Pay it
                text: "She is so taken aback that she fetches the boots that {own} left, which she has kept greased."
                cost: 600
                set: {own_shared: true}
              own_scrub:
                label: Work it off on her floors (it takes a day)
                text: She signs when she can see her face in them.
                add: {days: -1}
      - text: "That leaves the oath, on the Lantern{tale_early: , where the papers will be ready in {tale_wait} {tale_wait: day|days}}. {own_shared: {own} climbs back to the dock two stairs at a time.|{own} has the signature, and keeps taking it out to look at.}"
    goto: port

  own_round:
    title: The Round
    set: {own_tale: walked}
    text:
      - |
        It starts from a brass stud in the dock, at lights out. {lantern_dead: The old harbour officer|Holt} holds the watch. It is
        nineteen kilometres, {lantern_dead: the last four on a rope|partly through the sealed decks}, and everyone who has
        done it will tell you that you meet the thing you would least like to. There is one try. Come in after the lights, and the papers lapse.
      - if: own_shared
        text: "A note has come from Hush, in the witness's writing. It says *Go on, then.* {own} puts it in a boot."
      - if: own.maimed
        text: The rules allow a crutch, and an extra hour.
      - |
        {own.contact} has come with sandwiches, and a quiet word. There is a goods lift through the hub. You could be round the
        last corner in ten minutes, and sit there until morning. The dockers are
        laying three to one against, so a friend who knew the result could do well for you both.
    choices:
      own_times:
        label: Walk, and face being Behind the Times
        if: own.bane.behind_the_times
        text: At the sixth kilometre the way has been rebuilt, and the signs are in symbols that everybody has learned since {own} stopped keeping up. A child is sitting on a step. It will mean asking, and then asking what the answer means.
        steps:
          - test:
              task: Be taught by a child
              skill: [research, psychology, electronics, recon, survival]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: '"Don''t you know *anything*?" No, says {own}; go on. She comes along for a kilometre, and gets as far as who won the war.'
            lose_bane: {who: own, bane: behind_the_times}
      own_homesick:
        label: Walk, and face being Homesick
        if: own.bane.homesick
        text: On Deck Four there is a kitchen with the door off, and it is the same kitchen. They must have made thousands. There is the drawer that sticks. {own} has sat down in the usual place before noticing, and it is three in the morning.
        steps:
          - test:
              task: Get up from the table
              skill: [psychology, survival, recon]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: On the door frame are the heights of somebody else's children. {own} reads them all, and pushes the chair in.
            lose_bane: {who: own, bane: homesick}
      own_name:
        label: Walk, and face A Bad Name
        if: own.bane.a_bad_name
        text: A walker must give their name at every gate. At the third, the watchman lowers his lamp. "Not the one who," he says, and calls his mates out to look. They have the story with all its improvements.
        steps:
          - test:
              task: Tell it as it was
              skill: [charm, command, negotiate, psychology, survival, recon]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: '{own} tells it, leaving in the part that is deserved. "Is that all?" says the watchman. At the fourth gate {own} gives the name without dropping {own.their} voice.'
            lose_bane: {who: own, bane: a_bad_name}
      own_eyes:
        label: Walk, and face Weak Eyes
        if: own.bane.weak_eyes
        text: The glass gallery is six hundred metres long, with plates missing from the floor, and {own} reaches it just as the sun comes round the gas giant. Everything goes white and runs with tears.
        steps:
          - test:
              task: Cross in the glare
              skill: [recon, athletics, survival]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: After a lifetime of squinting, {own} tries shutting them. The holes breathe cold. The rail hums where it is sound. It has all been there the whole time.
            lose_bane: {who: own, bane: weak_eyes}
      own_breath:
        label: Walk, and face being Short of Breath
        if: own.bane.short_of_breath
        text: Where the street is blocked, the Round goes over the top, by six hundred stairs. {own} rushes them as always, to be done before anyone can see, and at the two hundredth is on hands and knees, whistling like a kettle.
        steps:
          - test:
              task: Climb the rest
              skill: [athletics, survival, biology, recon]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: Some old postman has scratched a mark at every seventh stair. {own} tries stopping at each, before there is any need, and arrives at the top with enough left to swear.
            lose_bane: {who: own, bane: short_of_breath}
      own_adrift:
        label: Walk, and face being Adrift
        if: own.bane.adrift
        text: Halfway round, the lamp goes out. The floor curves up the same in both directions, and both lead to the dock. {own} has turned round twice, and cannot think of any reason to prefer one, and it is a very familiar feeling.
        steps:
          - test:
              task: Choose a way
              skill: [psychology, piloting, survival, tactics, recon]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: Somebody is sitting up at the other end of this, with sandwiches. It is not much of a reason. {own} puts a hand on the wall, and finds that it will bear weight.
            lose_bane: {who: own, bane: adrift}
      own_face:
        label: Walk, and face having An Honest Face
        if: own.bane.an_honest_face
        text: A boy runs past and gets into a boiler. A minute later comes his father, winding a belt round his hand. "You'll tell me," he says, holding the lamp close. "You've the face for it. Which way?"
        steps:
          - test:
              task: Lie to him
              skill: [deceive, psychology, tactics, survival, recon]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                text: "{own}'s eyes go to the boiler. The rest of the night is spent standing in front of it."
                call: own_falter
          - text: '"Down the stairs," says {own}, and he believes it. Anybody would. It turns out to be the very best face for the purpose, and the boy walks along behind it as far as his aunt''s.'
            lose_bane: {who: own, bane: an_honest_face}
      own_back:
        label: Walk, and face being one who Goes Back for People
        if: own.bane.goes_back_for_people
        text: There is another walker tonight, an old woman with a will to prove. At the twelfth kilometre she falls behind, and then there is the sound of her sitting down. "If you help me it doesn't count," she calls. "Don't you dare."
        steps:
          - test:
              task: Keep walking
              skill: [psychology, biology, tactics, survival, recon]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                text: "{own} stops round the corner from her, and can go neither on nor back. They stay like that for hours."
                call: own_falter
          - text: "{own} walks on, listening so hard that it hurts. A long way back a stick begins to tap. She will come in on her own feet."
            lose_bane: {who: own, bane: goes_back_for_people}
      own_papers:
        label: Walk, and face having No Papers
        if: own.bane.no_papers
        text: There is a company checkpoint across the street, with a man in it. Beside it is a duct that {own} has already measured by eye, having gone through life by way of ducts. But the Round keeps to the street.
        steps:
          - test:
              task: Stand there and be asked
              skill: [bureaucracy, negotiate, deceive, psychology, recon, survival]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: '"None," says {own}, "and I am going through." He has to put something, so he writes out a slip to say that the bearer has no papers, and stamps it. It is the first that {own} has ever had.'
            lose_bane: {who: own, bane: no_papers}
      own_restless:
        label: Walk, and face being Restless
        if: own.bane.restless
        text: The lock on Deck Six takes three hours to cycle, and starts again if anything inside it moves. It has a bench. {own} has started it again twice, once by drumming.
        steps:
          - test:
              task: Sit still
              skill: [sneaking, survival, psychology, recon, athletics]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: In the second hour, whatever {own} has been keeping ahead of catches up, and sits down on the bench. It is smaller than expected. The door has been open some time before {own} notices.
            lose_bane: {who: own, bane: restless}
      own_walk:
        label: Walk, and meet whatever comes
        if: not own_house_bane
        text: For twelve kilometres nothing comes. Then {own} begins to hear footsteps behind, with a familiar hitch in them, and a voice going over the old excuses. The ring is a pipe. It is {own}'s own muttering, come all the way round.
        steps:
          - test:
              task: Stand and hear it out
              skill: [psychology, survival, recon]
              who: own
              free_edge: own_ready
              free_edge_label: what was said and done on the way here
              success: {}
              failure:
                label: You must choose between beating it and swearing the oath
                call: own_falter
          - text: Heard from outside, it is a poor case. {own} lets it finish, and goes on in the quiet.
            lose_bane: {who: own}
      own_ride:
        label: "Take the lift, and have {own.contact} lay the bet (you get Cr2,000, and {own} swears to a walk that never happened)"
        text: "{own} passes a comfortable night on some sacks, and runs the last hundred metres so as to be out of breath. The winnings are counted out behind a crate."
        credits: 2000
        set: {own_tale: rode}
    goto: own_oath

  own_oath:
    title: The Brass Stud
    steps:
      - branch:
          - if: own_tale == 'late'
            text:
              - The dock has been at work for hours when {own} comes round the last corner. There is a crate standing on the stud.
              - {if: own.goal.wealth, text: "The rock went to a company at nine o'clock. Somebody will have to write to Hob."}
              - {if: own.goal.home, text: "The house went to a nephew at nine o'clock. He is going to have the stove taken out."}
              - {if: own.goal.redemption, text: "The case closed at nine o'clock, with Una Sallis's name still on it. {own} says what happened to the valve all the same, to a man with a trolley."}
              - {if: own.goal.answers, text: "The file was sealed again at nine o'clock, for sixty years."}
              - {if: own.goal.renown, text: "The chart went to press at nine o'clock. It is Dray's Gap."}
              - {if: own_aimless, text: "The case was called at nine o'clock, with no witness for the defence. It will be two years, and they have allowed until noon for goodbyes."}
              - '"There was a *lift*," says {own.contact}, and then takes a proper look at {own}, and moves up on the bollard. The sandwiches have curled.'
            note: "{own} finished the Round too late to swear."
          - text:
              - "{own} stands on the brass stud, with one hand on a warm pipe, and swears."
              - if: own.goal.wealth
                text: It is one sentence. The rock will be years in the courts, but a man in the crowd gives {money(if(own_shared, 1500, 3000))} on the spot for first refusal, and calls {own} by a title.
              - if: own.goal.home
                text: '"I mended the stove." The key is handed over with the receipt. It is as long as a spoon, and will not go in any pocket that {own} has.'
              - if: own.goal.redemption
                text: "{own_shared: It was a quarter turn to the left, at ten past two, and {own} was thinking about something else. It has never been said aloud, and takes hardly any time.|Una Sallis did not leave the valve open. That much is true, and {own} says it loudly.}"
              - if: own.goal.answers
                text: "The file comes over the relay within the hour. {own_shared: Page thirty is as she told it. {own} skips to the passenger list, and there is the name, with a birthday.|Page thirty says that it took two of them, and that she had hold of the hatch. {own} reads it standing up.}"
              - if: own.goal.renown
                text: "The engraver rings back to check the spelling. That afternoon an ore boat files for {own_shared: Dray and} {own}'s Gap, and the pilot says it in a bored voice, as if it had always been there."
              - if: own_aimless
                text: "{own.contact} was with {own} all that night, holding the basin. The charge is dropped by noon. It is odd to have been the one who was needed."
              - if: own_tale == 'walked'
                text: '"You look dreadful," says {own.contact}, and has saved the last sandwich.'
              - if: own_tale == 'rode'
                text: "An old docker who has done it himself asks what {own} met, out there, and {own} has to make something up."
            credits: if(own.goal.wealth, if(own_shared, 1500, 3000), 0)
            note: "{own} swore an oath on the Lantern."
      - xp: {amount: 3, who: own}
    goto: port

routines:
  own_falter:
    text: It is five in the morning, and {own} has not got past it. The door of the goods lift is just along the street, with a light on inside.
    choices:
      own_stay_with_it:
        label: Stay until it is beaten, and lose the oath and all that hangs on it
        text: The lights come on, all round the ring. With nothing left to hurry for, {own} goes at it again from the beginning.
        set: {own_tale: late}
      own_give_in:
        label: Take the lift, swear the oath, and leave this unbeaten
        text: It is a very smooth lift. There is a mirror in it, and {own} reads the notice about the maximum load.
        set: {own_tale: rode}
        goto: own_oath

  remember_own:
    text:
      - if: own.lost
        text: "{own.contact} came a long way to collect {own}'s things, and found that they went into one bag."
      - if: own.here and far_away
        text: "{own_sworn: What {own} swore to on the Lantern still stands in the Shallows, with no one to claim it.|{own} wanted {own.goal}, and has come a long way past the turning.} {own.contact} goes on meeting the boats."
      - if: own.here and not far_away and not own_sworn and own_tale != 'late'
        text: "{own} still wants {own.goal}. {own.contact} brings it up about once a year."
      - if: own.here and not far_away and own_sworn and own.goal.wealth
        text: "{own}'s rock came out of the courts at last, a good deal smaller. {own_shared: Hob Lumley had two years at a window, and sent a description of the view every week.|It is still a fortune. Hob Lumley read about it, and wrote to say how pleased he was.}"
      - if: own.here and not far_away and own_sworn and own.goal.home
        text: "There is a lock-keeper's house with {own}'s name on the gate. {own_shared: The lodger keeps the stove in, and coughs, and lays two places in case.|It stands just as it was left, and {own} can go through it room by room with both eyes shut.}"
      - if: own.here and not far_away and own_sworn and own.goal.redemption
        text: "Una Sallis was cleared. {own_shared: She sued, and has a fifth of whatever {own} earns. Her receipts have begun to mention the weather.|The makers of the valve went out of business, and {own} has found out how many they employed.}"
      - if: own.here and not far_away and own_sworn and own.goal.answers
        text: "{own_shared: {own} has a birthday now. Every year a card comes from Hush, addressed to the other name.|{own} sent page thirty to a magistrate, with a day's warning. Bettany Orme was waiting on the step with her coat on.}"
      - if: own.here and not far_away and own_sworn and own.goal.renown
        text: "{own_shared: Pilots find the name too long, and have dropped the Dray. His granddaughter writes to correct them.|Every pilot in the Shallows knows {own}'s name, and most suppose that it belongs to somebody long dead.}"
      - if: own.here and not far_away and own_sworn and own_aimless
        text: "{own.contact} never went to prison, and tells the story of {own}'s oath at every dinner, with more in it each time."
      - if: own.here and not far_away and own_tale == 'late'
        text: "{own} is in the Lantern's book as the slowest ever to finish the Round. {own.goal.redemption: Una Sallis is still washing bottles, and on free days {own} dries.|{own.contact} has never quite forgiven it, and tells everybody.}"
      - if: own.here and own_tale == 'walked'
        text: "{own} has never told anyone what was on the far side of the Lantern."

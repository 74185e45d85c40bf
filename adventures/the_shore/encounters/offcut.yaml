# People met on the chain at Offcut.

decks:
  quays:
    cards:
      breath_proposal:
        once: true
        if: port == 'offcut'
        text: |
          A huge cutter stops you at your own ramp, and shows you a card. It says: NAME IS BOLLARD. SAVING AIR. The next
          says: YOUR SHIP NOT METERED. The next: MY BOY WENT IN THE HOPPER SUNDAY.

          He turns to the last. HAVE NOT CRIED. THEY SAY IT USES A WEEK. Above the collar his face is perfectly still,
          and he is breathing four to the minute.

          The company fines any master who gives away
          air, and there is an informer leaning on the next berth.
        choices:
          breath_lend:
            label: Lend him the hold, and keep the informer busy
            test:
              skill: [deceive, charm, mechanical]
              success: {text: "{actor} has a long, loud difficulty with a hose. It is not loud enough. After two hours Bollard comes out, and says the boy's name to you, all of it, including the middle one.", add: {with_slate: 1}}
              failure: {text: 'The fine is Cr400. They fetch him out in the middle, when he cannot stop, and clip the meter back on. You can hear it racing all the way down the chain.', credits: -400}
          breath_charge:
            label: Sell him the hour at the company's rate, with a receipt (you get Cr250)
            text: He reads the price, and counts what he has. It comes to twenty minutes. He asks you to knock at eighteen, so that he can get his breathing down.
            credits: 250
          breath_decline: {label: Shake your head, text: "He squares the cards and goes on to the next berth. The corners of the first two are worn round."}

      doorframe:
        once: true
        if: port == 'offcut'
        text: |
          The old man has been waiting for a ship with a torch of her own. His name is Skipper; it is a joke, here. He
          had the *Evening Out* for thirty years, and she goes under the saws at six. His own gang has the job.

          "Galley door," he says. "Left-hand post. Pencil marks." He holds his hand flat, at his knee, and then at his
          hip, and then a little higher, where he keeps it. "She got to there."

          It weighs two kilos, and belongs to GANYMEDE. He has Cr500. Taking it would be theft, and he is searched at every lock.
        choices:
          doorframe_steal:
            label: Go and cut it out (you get Cr500)
            test:
              skill: [sneaking, mechanical, athletics]
              situation: [dark]
              success: {text: "There are nine marks, with dates. He puts it down his trouser leg and walks off stiffly, like a man with a war wound.", credits: 500}
              failure: {label: A guard takes it, text: "A guard meets {actor} at the lock and drops it in the hopper. You had time to read the dates. You tell him them, and he corrects one.", add: {with_ganymede: -1}}
          doorframe_buy:
            label: Buy it from the company for him, and let him keep his money
            cost: 150
            text: The least that they will sell is a door. He has nowhere to put a door. The next time you pass his bunk he is sleeping on it.
            add: {with_slate: 1}
          doorframe_decline: {label: Tell him that you cannot risk it, text: "At six he asks to take that cut himself. He goes very slowly, and is docked for it."}

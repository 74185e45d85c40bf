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
          You have bought a length of old door post to shore up a shelf, and before you can get it aboard two people have hold of it. It is out of the galley of the *Evening Out*. There are nine pencil marks on it, with dates, and the highest comes to your ribs.

          "I made those," says the man. "Every birthday. I held the book on her head."

          "It's the only day he was home," says the woman. "I had her the rest of the year, and I had her at the end."

          They have not spoken for twelve years, and are not speaking now. It is all addressed to you. He has Cr500. She has nothing, and the better grip.
        choices:
          doorframe_father:
            label: Sell it to him (you get Cr500)
            text: He stands it on the deck, and lays his hand flat on the air above the top mark, a good way up, about where she would be now. The woman tells him that he is two inches out.
            credits: 500
          doorframe_mother:
            label: Give it to her
            text: She carries it off on her hip. He asks whether you happened to notice the date on the fourth mark, as he was never sure that he had the right day.
          doorframe_saw:
            label: Saw it down its length, through all nine marks
            test:
              skill: [mechanical, engineering, biology]
              situation: [repair]
              success: {text: "{actor} takes an hour over it. Each has half of every date, and to read them they have to stand side by side. They are still there when the shift changes."}
              failure: {label: It splinters, text: "It is very dry, and goes to splinters at the sixth birthday. They both get down on the deck after the pieces, and both call you the same thing."}

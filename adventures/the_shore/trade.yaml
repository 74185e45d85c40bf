# The hold takes one lot at a time. Each port has one to sell in a term, and two other ports want it.

vars:
  cargo:
    start: none
    options: [none, stationery, brass, mushrooms, fish, wine, boots, pipe]
    name: Cargo
    show: sheet
    description: The hold takes one lot at a time, as well as whatever a job puts in it.

conditions:
  hold_is_free: cargo == 'none'
  # Heat is dear when Umbral's clock is high, and so is whatever carries it.
  pipe_price: 1400 + 120 * umbral

shared_choices:
  load_at_tollgate:
    label: Load stationery, which fetches Cr1,400 at Armistice and Cr1,300 at Candlemas
    once: true
    if: hold_is_free
    cost: 500
    set: {cargo: stationery}
  load_at_lantern:
    label: Load brass fittings, which fetch Cr1,000 at Hush and Cr1,600 at Long Noon
    once: true
    if: hold_is_free
    cost: if(lantern_dead, 250, 500)
    set: {cargo: brass}
  load_at_hush:
    label: Load mushrooms, which fetch Cr1,300 at Tollgate and Cr1,900 at Long Noon
    once: true
    if: hold_is_free
    cost: 600
    set: {cargo: mushrooms}
  load_at_candlemas:
    label: Load smoked fish, which fetches Cr1,000 at Hush and Cr1,600 at Offcut
    once: true
    if: hold_is_free
    cost: 500
    set: {cargo: fish}
  load_at_noon:
    label: Load wine, which fetches Cr1,900 at Armistice and Cr2,200 at Tollgate
    once: true
    if: hold_is_free
    cost: 1200
    set: {cargo: wine}
  load_at_armistice:
    label: Load army boots, which fetch Cr900 at Offcut and Cr1,500 at Candlemas
    once: true
    if: hold_is_free
    cost: 400
    set: {cargo: boots}
  load_at_offcut:
    label: Load heating pipe, which fetches {money(pipe_price)} at Hush or the Lantern, and more as Umbral's clock fills
    once: true
    if: hold_is_free
    cost: 800
    set: {cargo: pipe}

decks:
  business_tollgate:
    cards:
      sell_mushrooms: {label: "Sell the mushrooms for Cr1,300", if: cargo == 'mushrooms', text: The clerks' canteen takes them all., credits: 1300, set: {cargo: none}}
      sell_wine: {label: "Sell the wine for Cr2,200", if: cargo == 'wine', text: It goes in at the side door of the bank., credits: 2200, set: {cargo: none}}
  business_lantern:
    cards:
      sell_pipe: {label: "Sell the pipe for {money(pipe_price)}", if: cargo == 'pipe', text: It is carried off a length at a time before you have finished counting., credits: pipe_price, set: {cargo: none}}
  business_hush:
    cards:
      sell_brass: {label: "Sell the brass for Cr1,000", if: cargo == 'brass', text: The buyer rings every piece on her knuckle., credits: 1000, set: {cargo: none}}
      sell_fish: {label: "Sell the fish for Cr1,000", if: cargo == 'fish', text: A queue has formed by smell alone., credits: 1000, set: {cargo: none}}
      sell_pipe: {label: "Sell the pipe for {money(pipe_price)}", if: cargo == 'pipe', text: They blow down each length and sort them by note., credits: pipe_price, set: {cargo: none}}
  business_candlemas:
    cards:
      sell_stationery: {label: "Sell the stationery for Cr1,300", if: cargo == 'stationery', text: The Receiver's court had been writing on the backs of old judgments., credits: 1300, set: {cargo: none}}
      sell_boots: {label: "Sell the boots for Cr1,500", if: cargo == 'boots', text: The whole town is up to its shins in thaw. You sell them off the ramp., credits: 1500, set: {cargo: none}}
  business_noon:
    cards:
      sell_brass: {label: "Sell the brass for Cr1,600", if: cargo == 'brass', text: A decorator asks you on no account to clean it., credits: 1600, set: {cargo: none}}
      sell_mushrooms: {label: "Sell the mushrooms for Cr1,900", if: cargo == 'mushrooms', text: A chef comes out with a black umbrella to hold over them., credits: 1900, set: {cargo: none}}
  business_armistice:
    cards:
      sell_stationery: {label: "Sell the stationery for Cr1,400", if: cargo == 'stationery', text: The Commission needs everything in triplicate for each side., credits: 1400, set: {cargo: none}}
      sell_wine: {label: "Sell the wine for Cr1,900", if: cargo == 'wine', text: The two officers' messes take half each and count the bottles., credits: 1900, set: {cargo: none}}
  business_offcut:
    cards:
      sell_fish: {label: "Sell the fish for Cr1,600", if: cargo == 'fish', text: The company store will stop three times that from the men's wages., credits: 1600, set: {cargo: none}}
      sell_boots: {label: "Sell the boots for Cr900", if: cargo == 'boots', text: Slag eats a pair a month here., credits: 900, set: {cargo: none}}

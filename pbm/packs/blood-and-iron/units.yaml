# The counters of rule 2.6, in the numbers that sections 10 and 17 give.
#
# Values are the front of a counter and then, after the stroke, its back:
#   brigades  strength-movement, as in 9-5/5-3. A strength point is 700 to 800 men.
#   guns      rating-defence-movement, as in B-1-6.
#   leaders   command-range-insubordination. An army commander's middle number is his bonus (16.8).
#
# The rules print only 9-5 and 5-3 for Prussians, 8-4 and 6-4 for Austrians, and B-1-6 and C-1-6
# for guns. An id is the printed abbreviation, lengthened where two counters share one.

prussia:
  title: Prussia
  source: reconstructed
  rallies on: 4
  corps:
    cavalry corps:
      army: 1st army
      retreats: west
      units:
        BB:    {name: Bismarck-Bohlen, kind: cavalry, values: 2-8/1-6}
        GRO:   {name: Groeben, kind: cavalry, values: 3-8/2-6}
        MEC:   {name: Mecklenburg, kind: cavalry, values: 3-8/2-6}
        PFU:   {name: Pfuel, kind: cavalry, values: 2-8/1-6}
        RHE:   {name: Rheinbaben, kind: cavalry, values: 3-8/2-6}
        CA1:   {name: Cavalry Corps horse guns, kind: horse artillery, values: C-1-8}

    2nd corps:
      army: 1st army
      retreats: west
      units:
        JAN:   {name: Januschowsky, kind: infantry, values: 7-5/4-3, division: 3rd division}
        WIN:   {name: Winterfeld, kind: infantry, values: 7-5/4-3, division: 3rd division}
        BUD:   {name: Buddenbrock, kind: infantry, values: 6-5/3-3, division: 3rd division}
        SLA:   {name: Schlabrendorff, kind: infantry, values: 6-5/3-3, division: 4th division}
        HAN:   {name: Hanneken, kind: infantry, values: 8-5/4-3, division: 4th division}
        WIE:   {name: Wietersheim, kind: infantry, values: 6-5/3-3, division: 4th division}
        GOL:   {name: Goltz, kind: cavalry, values: 2-8/1-6}
        2A1:   {name: 2nd Corps guns, kind: artillery, values: B-1-6}
        2A2:   {name: 2nd Corps guns, kind: artillery, values: C-1-6}

    3rd corps:
      army: 1st army
      retreats: west
      units:
        SIM:   {name: Schimmelmann, kind: infantry, values: 9-5/5-3, division: 5th division}
        KAM:   {name: Kaminsky, kind: infantry, values: 9-5/5-3, division: 5th division}
        GER:   {name: Gersdorf, kind: infantry, values: 6-5/3-3, division: 6th division}
        KOT:   {name: Kotze, kind: infantry, values: 7-5/4-3, division: 6th division}
        HAR:   {name: Hartmann, kind: infantry, values: 5-5/3-3, division: 6th division}
        3A1:   {name: 3rd Corps guns, kind: artillery, values: B-1-6}

    4th corps:
      army: 1st army
      retreats: west
      units:
        SWA:   {name: Schwarzhoff, kind: infantry, values: 7-5/4-3, division: 7th division}
        GOR:   {name: Gordon, kind: infantry, values: 7-5/4-3, division: 7th division}
        BOT:   {name: Bothmer, kind: infantry, values: 6-5/3-3, division: 7th division}
        BOS:   {name: Bose, kind: infantry, values: 7-5/4-3, division: 8th division}
        SCI:   {name: Schmidt, kind: infantry, values: 6-5/3-3, division: 8th division}
        VAL:   {name: Valentini, kind: infantry, values: 6-5/3-3, division: 8th division}
        4A1:   {name: 4th Corps guns, kind: artillery, values: B-1-6}

    reserve artillery:
      army: 1st army
      retreats: west
      role: artillery
      units:
        RA1:   {name: 1st Army reserve guns, kind: artillery, values: B-1-6}
        RA2:   {name: 1st Army reserve guns, kind: artillery, values: B-1-6}
        RA3:   {name: 1st Army reserve guns, kind: artillery, values: C-1-6}

    elbe army:
      army: elbe army
      retreats: west
      units:
        ADV1:  {name: Advance Guard, kind: infantry, values: 5-5/3-3, division: advance guard}
        ADV2:  {name: Advance Guard, kind: infantry, values: 5-5/3-3, division: advance guard}
        ADV3:  {name: Advance Guard hussars, kind: cavalry, values: 2-8/1-6, division: advance guard}
        SWK:   {name: Schwarzkoppen, kind: infantry, values: 8-5/4-3, division: 14th division}
        HIL:   {name: Hiller, kind: infantry, values: 8-5/4-3, division: 14th division}
        STU:   {name: Stückradt, kind: infantry, values: 8-5/4-3, division: 15th division}
        GLA:   {name: Glasenapp, kind: infantry, values: 8-5/4-3, division: 15th division}
        SOL:   {name: Schöler, kind: infantry, values: 7-5/4-3, division: 16th division}
        WEG:   {name: Wegerer, kind: infantry, values: 7-5/4-3, division: 16th division}
        LWH:   {name: Landwehr, kind: infantry, values: 9-5/5-3, division: landwehr division}
        KOTZ:  {name: Kotze, kind: cavalry, values: 2-8/1-6}
        EA1:   {name: Elbe Army horse guns, kind: horse artillery, values: C-1-6}
        EA2:   {name: Elbe Army guns, kind: artillery, values: B-1-6}
        EA3:   {name: Elbe Army guns, kind: artillery, values: C-1-6}

    2nd army cavalry corps:
      army: 2nd army
      retreats: north
      units:
        FRA:   {name: Franckenberg, kind: cavalry, values: 2-8/1-6}
        SOE:   {name: Schoen, kind: cavalry, values: 2-8/1-6}
        WIT:   {name: Witzleben, kind: cavalry, values: 2-8/1-6}

    guard corps:
      army: 2nd army
      retreats: north
      units:
        ALV:   {name: Alvensleben, kind: infantry, values: 9-5/5-3, division: 1st guard division}
        OBE:   {name: Obernitz, kind: infantry, values: 9-5/5-3, division: 1st guard division}
        BUR:   {name: Budritzki, kind: infantry, values: 7-5/4-3, division: 2nd guard division}
        LOE:   {name: Loën, kind: infantry, values: 7-5/4-3, division: 2nd guard division}
        PRI:   {name: Pritzelwitz, kind: infantry, values: 5-5/3-3, division: 2nd guard division}
        ALR:   {name: Albrecht, kind: cavalry, values: 2-8/1-6}
        GA1:   {name: Guard Corps guns, kind: artillery, values: B-1-6}

    1st corps:
      army: 2nd army
      retreats: north
      units:
        PAP:   {name: Pape, kind: infantry, values: 7-5/4-3, division: 1st division}
        BAR:   {name: Barnekow, kind: infantry, values: 7-5/4-3, division: 1st division}
        MAL:   {name: Malotki, kind: infantry, values: 6-5/3-3, division: 2nd division}
        BUDD:  {name: Buddenbrock, kind: infantry, values: 6-5/3-3, division: 2nd division}
        BRE:   {name: Bredow, kind: cavalry, values: 3-8/2-6}
        1A1:   {name: 1st Corps guns, kind: artillery, values: B-1-6}
        1A2:   {name: 1st Corps guns, kind: artillery, values: C-1-6}

    5th corps:
      army: 2nd army
      retreats: north
      units:
        OLL:   {name: Ollech, kind: infantry, values: 6-5/3-3, division: 9th division}
        HOR:   {name: Horn, kind: infantry, values: 6-5/3-3, division: 9th division}
        TIE:   {name: Tiedemann, kind: infantry, values: 6-5/3-3, division: 10th division}
        WITT:  {name: Wittig, kind: infantry, values: 6-5/3-3, division: 10th division}
        WNU:   {name: Wnuck, kind: cavalry, values: 2-8/1-6}
        5A1:   {name: 5th Corps guns, kind: artillery, values: B-1-6}
        5A2:   {name: 5th Corps guns, kind: artillery, values: C-1-6}

    6th corps:
      army: 2nd army
      retreats: north
      units:
        HANN:  {name: Hanenfeldt, kind: infantry, values: 7-5/4-3, division: 11th division}
        HOF:   {name: Hoffmann, kind: infantry, values: 7-5/4-3, division: 11th division}
        KRA:   {name: Kranach, kind: infantry, values: 6-5/3-3, division: 12th division}
        6A1:   {name: 6th Corps guns, kind: artillery, values: B-1-6}

    2nd army reserve artillery:
      army: 2nd army
      retreats: north
      role: artillery
      units:
        RA4:   {name: 2nd Army reserve guns, kind: artillery, values: B-1-6}
        RA5:   {name: 2nd Army reserve guns, kind: artillery, values: B-1-6}
        RA6:   {name: 2nd Army reserve guns, kind: artillery, values: C-1-6}

austria:
  title: Austria and Saxony
  source: reconstructed
  rallies on: 3
  corps:
    headquarters:
      army: north army
      retreats: east
      role: headquarters
      units:
        BEN:   {name: Benedek, kind: leader, values: 7-2-12/6-1-12}

    1st corps:
      army: north army
      retreats: east
      units:
        GOND:  {name: Gondrecourt, kind: leader, values: 6-3-12/5-2-12}
        LEI:   {name: Leiningen, kind: infantry, values: 8-4/4-3}
        PIR:   {name: Piret, kind: infantry, values: 8-4/4-3}
        POS:   {name: Poschacher, kind: infantry, values: 9-4/5-3}
        RIN:   {name: Ringelsheim, kind: infantry, values: 8-4/4-3}
        1B1:   {name: 1st Corps guns, kind: artillery, values: A-1-5}
        1B2:   {name: 1st Corps guns, kind: artillery, values: A-1-5}

    2nd corps:
      army: north army
      retreats: east
      units:
        THUN:  {name: Thun-Hohenstein, kind: leader, values: 5-3-11/5-2-11}
        HEN:   {name: Henriquez, kind: infantry, values: 9-4/5-3}
        SAF:   {name: Saffran, kind: infantry, values: 8-4/4-3}
        THO:   {name: Thom, kind: infantry, values: 8-4/4-3}
        WUR:   {name: Württemberg, kind: infantry, values: 8-4/4-3}
        2B1:   {name: 2nd Corps guns, kind: artillery, values: A-1-5}
        2B2:   {name: 2nd Corps guns, kind: artillery, values: A-1-5}

    3rd corps:
      army: north army
      retreats: east
      units:
        ERNST: {name: Archduke Ernst, kind: leader, values: 7-3-12/5-2-12}
        APPI:  {name: Appiano, kind: infantry, values: 8-4/4-3}
        BENE:  {name: Benedek's brigade, kind: infantry, values: 8-4/4-3}
        KAL:   {name: Kalik, kind: infantry, values: 7-4/4-3}
        KIR:   {name: Kirchberg, kind: infantry, values: 8-4/4-3}
        PRO:   {name: Prochaska, kind: infantry, values: 6-4/3-3}
        3B1:   {name: 3rd Corps guns, kind: artillery, values: A-1-5}
        3B2:   {name: 3rd Corps guns, kind: artillery, values: A-1-5}

    4th corps:
      army: north army
      retreats: east
      units:
        FEST:  {name: Festetics, kind: leader, values: 5-3-10/5-2-10}
        BRA:   {name: Brandenstein, kind: infantry, values: 8-4/4-3}
        FLE:   {name: Fleischhacker, kind: infantry, values: 8-4/4-3}
        JOS:   {name: Archduke Josef, kind: infantry, values: 8-4/4-3}
        POE:   {name: Poeckh, kind: infantry, values: 8-4/4-3}
        4B1:   {name: 4th Corps guns, kind: artillery, values: A-1-5}
        4B2:   {name: 4th Corps guns, kind: artillery, values: A-1-5}

    6th corps:
      army: north army
      retreats: east
      units:
        RAM:   {name: Ramming, kind: leader, values: 8-3-12/6-2-12}
        HER:   {name: Hertwegk, kind: infantry, values: 7-4/4-3}
        JON:   {name: Jonak, kind: infantry, values: 7-4/4-3}
        ROS:   {name: Rosenzweig, kind: infantry, values: 8-4/4-3}
        WALD:  {name: Waldstätten, kind: infantry, values: 8-4/4-3}
        6B1:   {name: 6th Corps guns, kind: artillery, values: A-1-5}
        6B2:   {name: 6th Corps guns, kind: artillery, values: A-1-5}

    8th corps:
      army: north army
      retreats: east
      units:
        WEB:   {name: Weber, kind: leader, values: 7-2-12/5-2-12}
        FRAG:  {name: Fragnern, kind: infantry, values: 5-4/3-3}
        KRE:   {name: Kreyssern, kind: infantry, values: 5-4/3-3}
        ROT:   {name: Rothkirch, kind: infantry, values: 7-4/4-3}
        SUL:   {name: Schulz, kind: infantry, values: 7-4/4-3}
        8B1:   {name: 8th Corps guns, kind: artillery, values: A-1-5}
        8B2:   {name: 8th Corps guns, kind: artillery, values: A-1-5}

    10th corps:
      army: north army
      retreats: east
      units:
        GABL:  {name: Gablenz, kind: leader, values: 8-4-12/6-2-12}
        GRI:   {name: Grivicics, kind: infantry, values: 5-4/3-3}
        KNE:   {name: Knebel, kind: infantry, values: 6-4/3-3}
        MON:   {name: Mondl, kind: infantry, values: 6-4/3-3}
        WIM:   {name: Wimpffen, kind: infantry, values: 6-4/3-3}
        10B1:  {name: 10th Corps guns, kind: artillery, values: A-1-5}
        10B2:  {name: 10th Corps guns, kind: artillery, values: A-1-5}

    saxons:
      army: north army
      retreats: east
      units:
        ALB:   {name: Crown Prince Albert, kind: leader, values: 9-4-12/7-3-12}
        BXB:   {name: Boxberg, kind: infantry, values: 6-4/3-3}
        CAR:   {name: Carlowitz, kind: infantry, values: 7-4/4-3}
        HAK:   {name: Hake, kind: infantry, values: 6-4/3-3}
        HAU:   {name: Hausen, kind: infantry, values: 7-4/4-3}
        BIE:   {name: Biedermann, kind: cavalry, values: 2-8/1-6}
        PGS:   {name: Prince George of Saxony, kind: cavalry, values: 2-8/1-6}
        SB1:   {name: Saxon guns, kind: artillery, values: B-1-5}
        SB2:   {name: Saxon guns, kind: artillery, values: B-1-5}

    cavalry corps:
      army: north army
      retreats: east
      role: cavalry
      stacks by: division
      units:
        APP:   {name: Appel, kind: cavalry, values: 3-8/2-6, division: 1st light cavalry division}
        WAL:   {name: Wallis, kind: cavalry, values: 3-8/2-6, division: 1st light cavalry division}
        FRAT:  {name: Fratricsevics, kind: cavalry, values: 2-8/1-6, division: 1st light cavalry division}
        CB1:   {name: 1st Light horse guns, kind: horse artillery, values: B-1-8, division: 1st light cavalry division}
        BEL:   {name: Bellegarde, kind: cavalry, values: 2-8/1-6, division: 2nd light cavalry division}
        WES:   {name: Westphalen, kind: cavalry, values: 2-8/1-6, division: 2nd light cavalry division}
        SOLM:  {name: Solms, kind: cavalry, values: 3-8/2-6, division: 1st reserve cavalry division}
        SCHI:  {name: Schindlöcker, kind: cavalry, values: 3-8/2-6, division: 1st reserve cavalry division}
        CB2:   {name: 1st Reserve horse guns, kind: horse artillery, values: B-1-8, division: 1st reserve cavalry division}
        BOX:   {name: Boxberg, kind: cavalry, values: 3-8/2-6, division: 2nd reserve cavalry division}
        SOT:   {name: Soltyk, kind: cavalry, values: 3-8/2-6, division: 2nd reserve cavalry division}
        WIND:  {name: Windischgrätz, kind: cavalry, values: 3-8/2-6, division: 3rd reserve cavalry division}
        MEN:   {name: Mengen, kind: cavalry, values: 3-8/2-6, division: 3rd reserve cavalry division}

    reserve artillery:
      army: north army
      retreats: east
      role: artillery
      units:
        RB1:   {name: Army reserve guns, kind: artillery, values: A-1-5}
        RB2:   {name: Army reserve guns, kind: artillery, values: A-1-5}
        RB3:   {name: Army reserve guns, kind: artillery, values: A-1-5}
        RB4:   {name: Army reserve guns, kind: artillery, values: A-1-5}

    # The South Army appears only in the variants of rules 17.5 and 17.6.
    south headquarters:
      army: south army
      retreats: east
      role: headquarters
      units:
        EALB:  {name: Archduke Albert, kind: leader, values: 9-2-12}

    5th corps:
      army: south army
      retreats: east
      units:
        LIE:   {name: Liechtenstein, kind: leader, values: 7-3-12/5-2-12}
        BAU:   {name: Bauer, kind: infantry, values: 9-4/5-3}
        MOR:   {name: Möring, kind: infantry, values: 9-4/5-3}
        PIRE:  {name: Piret, kind: infantry, values: 8-4/4-3}

    7th corps:
      army: south army
      retreats: east
      units:
        MORO:  {name: Maroicic, kind: leader, values: 8-3-12/6-2-12}
        HOH:   {name: Hohenvest, kind: infantry, values: 8-4/4-3}
        SCU:   {name: Scudier, kind: infantry, values: 8-4/4-3}
        WEL:   {name: Welsersheimb, kind: infantry, values: 9-4/5-3}

    9th corps:
      army: south army
      retreats: east
      units:
        HART:  {name: Hartung, kind: leader, values: 7-3-12/5-2-12}
        BOC:   {name: Böck, kind: infantry, values: 8-4/4-3}
        KIRS:  {name: Kirchsberg, kind: infantry, values: 8-4/4-3}
        WEC:   {name: Weckbecker, kind: infantry, values: 8-4/4-3}

    south cavalry corps:
      army: south army
      retreats: east
      role: cavalry
      units:
        BUJ:   {name: Bujanovics, kind: cavalry, values: 2-8/1-6}
        PUL:   {name: Pulz, kind: cavalry, values: 3-8/2-6}

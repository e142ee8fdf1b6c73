# The battlefield north-west of Königgrätz, at about 500 yards to a hex.
#
# A hex is its column and then its row. 2110-2114 is a run down one column, and 2309/2409 is the
# side between two hexes. A hex that no list names is clear and on level 1.
#
# The rules fix a few villages, and the hexes of their examples and set-ups. Most other villages are
# placed from GeoNames (https://www.geonames.org, CC BY 4.0). The remaining hamlets, and the woods,
# heights, streams and roads, are sketched to fit them and are not surveyed.

grid: {first: 1001, last: 4832, low columns: odd}

sources:
  grid: reconstructed
  terrain: reconstructed
  levels: reconstructed
  hexsides: reconstructed
  routes: reconstructed
  areas: reconstructed
  places: reconstructed

terrain:
  # One wood to a line. They begin at:
  #   3008  Swiepwald
  #   2510  Holawald
  #   2507  Skalka wood
  #   3013  Lipa wood
  #   3605  Horenowes pheasantry
  #   2922  Briza wood
  #   2727  Prim wood
  #   2121  Popowitz wood
  #   1828  Hradek park
  #   3231  copse by Stösser
  #   1113  woods behind Sucha
  #   4504  Horicka wood
  #   1531  woods south of Kuntschitz
  woods: >-
    3008 3009 3108-3110 3208-3210 3308-3310 3409
    2510 2511 2610-2612 2711 2712
    2507 2606 2607
    3013 3113
    3605 3505
    2922-2924 3023 3024
    2727 2728 2826-2828 2926 2927
    2121 2221 2222 2321 2322
    1828 1927 1928 2027 2028 2126-2128 2226 2227
    3231
    1113 1114 1117 1118 1212-1214 1217-1219 1312 1318
    4504 4505 4604 4605
    1531 1532 1631 1632 1731

  # The villages named under `places`. Radikowitz covers 2331 and 2431 (rule 13.5, example 2).
  town: >-
    1123 1202 1315 1324 1329 1610 1806 1823 1907 2011 2029 2113 2119 2215 2313 2317 2326 2331
    2412 2431 2505 2509 2613 2624 2722 2725 2803 2819 3001 3011 3014 3017 3106 3227 3313 3329
    3417 3422 3509 3519 3623 3706 3819 4015 4205 4211 4222 4429 4519 4616 4626 4812

  # Beyond the Elbe, where no unit may go (rule 9.2).
  east bank: 4722 4727 4732 4813-4815 4817-4819 4821-4832

# A hex that is listed twice takes the higher level.
levels:
  # The high ground, in parts that begin at:
  #   1001  the heights west of the Bistritz
  #   1828  the plateau from Horenowes to Hradek
  #   4402  the Horicka, beyond the Trotina
  2: >-
    1001-1014 1101-1114 1201-1214 1301-1313 1401-1414 1501-1515 1601-1616 1701-1716 1801-1816
    1901-1914 2001-2014 2101-2112 2201-2210 2301-2307 2401-2407 2501-2504 2601-2603 2701
    1828 1829 1926-1930 2025-2030 2122-2128 2221-2228 2320-2328 2415-2428 2512-2528 2532
    2611-2629 2631 2632 2710-2732 2809-2832 2908-2931 3008-3031 3107-3119 3122-3131 3206-3218
    3223-3226 3229-3231 3303-3317 3402-3417 3501-3516 3601-3616 3701-3716 3802-3816 3903-3914
    4005-4014 4107-4110 4113 4114 4208 4209 4214 4215
    4402-4404 4501-4506 4601-4608 4701-4707 4801-4807

  # The ridges, which begin at:
  #   1707  Dub, the Roskos and the height of Mzan
  #   2814  the ridge of Lipa, Chlum, Maslowed and Horenowes
  #   2621  the ridge of Problus and Prim
  #   2027  Hradek
  #   4604  the Horicka
  3: >-
    1707 1807-1809 1906-1910 2007-2010 2107-2109 2206 2207 2305 2306
    2814-2818 2912-2917 3009 3013-3016 3108-3110 3112-3115 3208-3215 3308-3315 3407-3415
    3507-3514 3607-3610 3612-3614 3706-3709 3713 3806-3809 3813 3906-3908
    2621-2623 2721-2724 2821-2826 2922-2926 3023 3024
    2027-2029 2127
    4604 4605 4704

  # The summits, which begin at:
  #   3113  Chlum
  #   3309  the Swiepwald and Maslowed
  #   3707  the two limes of Horenowes
  4: >-
    3113 3114 3213 3214 3312-3314 3413 3414
    3309 3409 3509
    3707 3807 3808

hexsides:
  # The Bistritz from north to south, with its west bank first. Then, from 4101, the Trotina.
  river: >-
    2901/3001 2901/3002 2902/3002 2902/3003 2902/2903 2803/2903 2804/2903 2804/2904 2804/2805
    2704/2805 2705/2805 2705/2806 2705/2706 2606/2706 2607/2706 2607/2707 2607/2608 2507/2608
    2507/2508 2408/2508 2408/2409 2308/2409 2309/2409 2309/2410 2310/2410 2310/2411 2311/2411
    2311/2412 2312/2412 2312/2413 2312/2313 2213/2313 2214/2313 2214/2314 2214/2215 2114/2215
    2115/2215 2115/2216 2116/2216 2116/2217 2117/2217 2117/2218 2118/2218 2118/2219 2118/2119
    2019/2119 2019/2020 1919/2020 1919/1920 1820/1920 1821/1920 1821/1921 1821/1822 1721/1822
    1721/1722 1622/1722 1622/1623 1522/1623 1522/1523 1423/1523 1423/1424 1323/1424 1323/1324
    1224/1324 1225/1324 1225/1325 1226/1325 1226/1326 1227/1326 1227/1327 1228/1327 1228/1328
    1229/1328 1229/1329 1230/1329 1230/1330 1231/1330 1231/1331 1232/1331 1232/1332
    4101/4201 4101/4202 4102/4202 4102/4203 4103/4203 4203/4204 4204/4303 4204/4304 4205/4304
    4205/4305 4206/4305 4305/4306 4306/4406 4306/4407 4307/4407 4307/4408 4308/4408 4408/4409
    4409/4508 4409/4509 4410/4509 4509/4510 4510/4610 4610/4611 4611/4710 4611/4711 4612/4711
    4711/4712 4712/4812

  # The brook that runs from Rosberitz by Sweti and Plotist to the Elbe. Then, from 1419, the
  # brook below Sucha.
  creek: >-
    3517/3518 3518/3618 3518/3619 3519/3619 3619/3620 3620/3719 3719/3720 3720/3820 3820/3821
    3821/3920 3920/3921 3921/4021 4021/4022 4022/4121 4022/4122 4023/4122 4122/4123 4123/4223
    4223/4224 4224/4323 4323/4324 4323/4424 4423/4424 4424/4523 4523/4524 4523/4624 4623/4624
    4623/4723
    1419/1518 1518/1519 1519/1619 1519/1620 1520/1620 1620/1621 1621/1720 1621/1721 1622/1721
    1721/1722

  # The west bank comes first. The river loops round the east of 4816 and 4820, off the grid.
  elbe: >-
    4812/4813 4712/4813 4713/4813 4713/4814 4714/4814 4714/4815 4715/4815 4816/4815 4816/4817
    4716/4817 4717/4817 4717/4818 4718/4818 4718/4819 4719/4819 4820/4819 4820/4821 4720/4821
    4721/4821 4721/4822 4721/4722 4622/4722 4623/4722 4723/4722 4723/4823 4723/4824 4724/4824
    4724/4825 4725/4825 4725/4826 4726/4826 4726/4827 4726/4727 4627/4727 4628/4727 4728/4727
    4728/4828 4728/4829 4729/4829 4729/4830 4730/4830 4730/4831 4731/4831 4731/4832 4731/4732
    4632/4732

  # Above Cistowes, the north of the Swiepwald, Horenowes, Problus, Hradek and the Horicka.
  steep: >-
    3113/3112 3113/3013 3312/3212 3312/3311 3108/3107 3108/3008 3208/3107 3208/3207 3308/3307
    3707/3607 3807/3706 3807/3806 2621/2520 2621/2521 2622/2521 2622/2522 2027/1926 2027/1927
    2028/1927 2028/1928 4505/4405 4505/4406 4506/4406 4506/4407

  # The first hex of a pair is inside the work. The line from Chlum to Nedelist faces north. Then,
  # from 2814, the batteries that face the Bistritz.
  fieldwork: >-
    3413/3412 3413/3512 3513/3512 3613/3512 3613/3612 3613/3712 3713/3712 3813/3712 3813/3812
    3813/3912 3913/3912 3913/4013 4014/4013 4014/4113 4114/4113 4114/4214 4215/4214 4215/4314
    2814/2813 2814/2713 2814/2714 2816/2715 2816/2716 2818/2817 2818/2717 2818/2718 3213/3112
    3213/3212

# Each route is a chain of neighbouring hexes. A road or highway bridges any stream that it crosses.
routes:
  highway:
    # The imperial road from Gitschin by Sadowa and Lipa to Königgrätz.
    - 1201 1202 1302 1403 1503 1604 1704 1705 1806 1906 1907 2008 2108 2209 2308 2409 2509 2610
      2710 2811 2812 2912 2913 3014 3114 3115 3216 3316 3317 3418 3518 3519 3620 3621 3721 3722
      3823 3923 4024 4124 4125 4226 4326 4427 4527 4628 4629 4729 4730
    # The road from Josephstadt, which joins it in 4125.
    - 4809 4709 4710 4611-4615 4515 4516 4417-4419 4319 4320 4221-4225 4125

  road:
    # Cerekwitz, Benatek, Cistowes and Lipa.
    - 3101-3106 3007 2907-2910 3011-3014
    # Cerekwitz, Hnewcowes, Sowetitz and the Sadowa bridge.
    - 3101 3001 2901 2902 2803 2703 2604 2605 2505 2406 2407 2307 2308
    # From the north to Sowetitz, and over the Bistritz to Benatek.
    - 2201-2204 2304 2405 2505 2606 2706 2806 2906 3006 3106
    # From the north to Klenitz.
    - 1801-1806
    # From the west by Stracow to Dub.
    - 1008 1107 1208 1307 1408 1409 1509 1610 1709 1708 1808 1907
    # Stracow, Mzan, the Dohalitz villages and Lipa.
    - 1610 1710 1810 1910 2011 2111 2211 2311 2412 2512 2613 2713 2814 2914 3014
    # Down the east bank, from Sadowa to Nechanitz.
    - 2509 2410-2413 2313 2314 2215 2216 2316 2317 2218 2219 2119 2120 2021 1921 1922 1823 1723
      1624 1524 1424 1324
    # Down the west bank, from Mzan by Sucha to Alt Nechanitz.
    - 2011 2012 2112 2113 2014 1913 1814 1714 1615 1514 1415 1315-1320 1221 1222 1122 1123
    # Zawadilka, Mokrowous, Langenhof and Rosberitz.
    - 2113 2114 2215 2315 2415 2515 2616 2716 2817 2917 3017 3117 3217 3317 3417
    # From the west by Sucha, Tresowitz and Stresetitz to Wsestar.
    - 1016 1115 1216 1315 1416 1516 1617 1717 1817 1917 2017 2117 2218 2318 2419 2518 2619 2719
      2819 2919 3019 3119 3220 3319 3420 3519
    # Nechanitz, Hradek, Stösser and Kuklena.
    - 1023 1123 1224 1324 1425 1525 1526 1627 1727-1729 1829 1929 2029 2128 2229 2329 2430 2530
      2630 2729 2830 2929 3029 3129 3229 3329 3429 3529 3629 3729 3829 3928 4029 4128 4229 4328
      4429 4529 4630 4730
    # From the west by Kuntschitz to Hradek.
    - 1028 1128 1229 1329 1429 1529 1629 1729
    # Lubno, Problus, Rosnitz and the highway.
    - 1823 1922 2023 2122 2223 2322 2423 2522 2622 2722 2822 2921 3021 3121 3222 3321 3422 3522
      3622 3722
    # Langenhof, Problus, the Prim villages and Radikowitz.
    - 3017 2917 2918 2819 2820 2720-2723 2624 2625 2725 2626 2525 2426 2326-2328 2229-2231 2331
      2332
    # Ober Prim, Charbusitz, Briza and the highway.
    - 2725 2826 2925 3026 3126 3227 3326 3325 3425 3524 3523 3623 3722
    # Charbusitz, Stösser and the south.
    - 3227 3228 3328-3330 3431 3432
    # From the north by Horenowes, Maslowed and Chlum to Rosberitz.
    - 3701-3706 3607 3608 3508-3510 3411 3412 3312-3314 3415-3418
    # Benatek, Horenowes and Racitz, and on to the north.
    - 3106 3206 3305 3405 3505 3606 3706 3806 3905 4005 4104 4205 4304-4301
    # Cistowes, Maslowed, Nedelist and Plotist.
    - 3011 3111 3211 3310 3410 3509 3610 3710 3811 3812 3912 3913 4014-4019 4119 4120 4221
    # Horenowes, Sendrasitz and Trotina.
    - 3706 3807 3907 3908 4009 4010 4110 4211 4311 4411 4511 4612 4712 4812
    # Racitz, Sendrasitz and Nedelist.
    - 4205-4212 4112-4114 4015
    # Chlum, Nedelist and the Lochenitz bridge.
    - 3313 3414 3514 3615 3715 3815 3915 4015 4115 4216 4316 4416 4516 4616 4716 4816
    # Wsestar, Sweti and the Predmeritz bridge.
    - 3519 3619 3719 3819 3918 4019 4118 4219 4318 4419 4519 4620 4720 4820
    # Plotist and the Placka bridge.
    - 4222 4322 4323 4424 4425 4525 4626 4725
    # From the south to Kuklena and the highway.
    - 4232 4231 4330 4329 4429-4427

  railway:
    # From Pardubitz in the south to Josephstadt.
    - 4532-4519 4619-4617 4716-4711 4811 4810

areas:
  # Entry areas (rule 10.2): along the north edge from the east, down the west, along the south.
  A: 4101 4201 4301 4401 4501 4601 4701 4801
  B: 3401 3501 3601 3701 3801 3901 4001
  C: 2601 2701 2801 2901 3001 3101 3201 3301
  D: 1101 1201 1301 1401 1501 1601 1701 1801 1901 2001 2101 2201 2301 2401 2501
  E: 1002-1013
  F: 1014-1022
  G: 1023-1032
  H: 1332 1432 1532 1632 1732 1832 1932 2032 2132 2232 2332 2432 2532 2632 2732 2832
  I: 3132 3232 3332 3432 3532 3632 3732 3832 3932 4032 4132 4232 4332 4432 4532 4632

  Elbe bridges: 4816 4820 4725 4730

  # Every level 3 hex on that side, for the Prussian guns of rule 17.1.
  heights west of the Bistritz: 1707 1807-1809 1906-1910 2007-2010 2107-2109 2206 2207 2305 2306

  east of the Bistritz: >-
    1324-1332 1424-1432 1523-1532 1623-1632 1722-1732 1822-1832 1920-1932 2020-2032 2119-2132
    2215-2232 2313-2332 2409-2432 2508-2532 2608-2632 2706-2732 2805-2832 2903-2932 3001-3032
    3101-3132 3201-3232 3301-3332 3401-3432 3501-3532 3601-3632 3701-3732 3801-3832 3901-3932
    4001-4032 4101-4132 4201-4232 4301-4332 4401-4432 4501-4532 4601-4632 4701-4732 4801-4832

places:
  1123: Alt Nechanitz
  1202: Milowitz
  1315: Sucha
  1324: Nechanitz
  1329: Kuntschitz
  1610: Stracow
  1806: Klenitz
  1823: Lubno
  1907: Dub
  2011: Mzan
  2029: Hradek
  2113: Zawadilka
  2119: Popowitz
  2215: Mokrowous
  2313: Dohalicka
  2317: Tresowitz
  2326: Neu Prim
  2331: Radikowitz
  2412: Unter Dohalitz
  2505: Sowetitz
  2509: Sadowa
  2613: Ober Dohalitz
  2624: Nieder Prim
  2722: Problus
  2725: Ober Prim
  2803: Hnewcowes
  2819: Stresetitz
  3001: Cerekwitz
  3011: Cistowes
  3014: Lipa
  3017: Langenhof
  3106: Benatek
  3227: Charbusitz
  3313: Chlum
  3329: Stösser
  3417: Rosberitz
  3422: Rosnitz
  3509: Maslowed
  3519: Wsestar
  3623: Briza
  3706: Horenowes
  3819: Sweti
  4015: Nedelist
  4205: Racitz
  4211: Sendrasitz
  4222: Plotist
  4429: Kuklena
  4519: Predmeritz
  4616: Lochenitz
  4626: Placka
  4812: Trotina
  4831: Königgrätz

labels:
  - {text: Swiepwald, at: 3209, style: woods}
  - {text: Holawald, at: 2611, style: woods}
  - {text: Skalka, at: 2507, style: woods}
  - {text: Briza wood, at: 2923, style: woods}
  - {text: Prim wood, at: 2827, style: woods}
  - {text: Popowitz wood, at: 2222, style: woods}
  - {text: Hradek park, at: 2127, style: woods}
  - {text: Roskos, at: 2206, style: height}
  - {text: Horicka, at: 4606, style: height}
  - {text: Bistritz, at: 1523, style: water, angle: -25}
  - {text: Bistritz, at: 2904, style: water, angle: -60}
  - {text: Trotina, at: 4308, style: water, angle: 55}
  - {text: Elbe, at: 4829, style: water, angle: 90}

# Cyrenaica and the Western Desert, from El Agheila to Alexandria. It is a sketch at about 22 miles
# to a hex, and does not follow the published board.
#
# A hex is its column and then its row. 0510-0514 is a run down one column, and 0509/0609 is the
# side between two hexes. A hex that no list names is clear.

grid: {first: "0101", last: "3215", low columns: odd}

sources:
  grid: reconstructed
  terrain: reconstructed
  routes: reconstructed
  areas: reconstructed
  places: reconstructed

terrain:
  sea: >-
    0101-0111 0201-0212 0301-0311 0401-0411 0501-0504 0508 0509 0601-0603 0701 0702 0801 0802 0901
    1001 1101 1201 1202 1301-1303 1401-1404 1501-1504 1601-1604 1701-1704 1801-1805 1901-1904
    2001-2005 2101-2106 2201-2207 2301-2306 2401-2407 2501-2507 2601-2608 2701-2708 2801-2809
    2901-2908 3001-3008 3101-3107 3201-3207
  depression: 2314 2315 2414 2415 2513-2515 2613-2615 2712-2715 2813-2815
  escarpment: >-
    0414 0513 0607 0705 0706 0804 0805 0904 1004 1103 1104 1406 1506 1707 1807 1907 2008 2108 2209
    2309 2510 2610 2912
  fortress: 0505 1605
  town: 0112 0312 0610 0803 0808 1106 1203 1405 1508 1912 2006 2307 2508 2810 3108 3115

routes:
  road:
    # The coast road.
    - 0112 0213 0312 0412 0511 0510 0610 0609 0608 0507 0506 0505 0605 0604 0703 0803 0902 1003 1102
      1203 1204 1304 1405 1505 1605 1705 1806 1905 2006 2007 2107 2208 2307 2408 2508 2609 2709 2810
      2909 3009 3108
    # The way round Tobruk.
    - 1405 1406 1407 1507 1607 1706 1806
    # Alexandria and Lower Egypt.
    - 3108 3109 3110 3111 3112 3113 3114 3115

areas:
  # Ports.
  tobruk: "1605"
  benghazi: "0505"
  coastal towns: 0312 1203 1405 2006 2307 2508 2810

  # Where a patrol comes back on to the map.
  deep desert: 0915 1015 1115 1215 1315 1415 1515 1615 1715 1815 1915 2015 2115 2215

  # Where the armies set up.
  tripolitania: 0112-0115 0213-0215 0312-0315 0412-0415
  cyrenaica: 0604-0611 0703-0711 0803-0811 0902-0911 1002-1011 1102-1111 1203-1211 1304-1311
  egypt: >-
    2107-2111 2208-2211 2307-2311 2408-2411 2508-2511 2609-2611 2709-2711 2810 2811 2909-2911
    3009-3011 3108-3111 3208-3211

places:
  "0112": Tripoli
  "0312": El Agheila
  "0505": Benghazi
  "0610": Agedabia
  "0803": Barce
  "0808": Msus
  "1106": Mechili
  "1203": Derna
  "1405": Gazala
  "1508": Bir Hacheim
  "1605": Tobruk
  "1912": Jarabub
  "2006": Bardia
  "2307": Sidi Barrani
  "2508": Mersa Matruh
  "2810": El Alamein
  "3108": Alexandria
  "3115": Lower Egypt

labels:
  - {text: MEDITERRANEAN SEA, at: "2403", style: water, angle: 30}
  - {text: Gulf of Sirte, at: "0208", style: water, angle: -30}
  - {text: Qattara Depression, at: "2413", style: height, angle: -30}
  - {text: Jebel Akhdar, at: "0905", style: height, angle: -30}
  - {text: LIBYA, at: "1211", style: note, angle: -30}
  - {text: EGYPT, at: "2211", style: note, angle: -30}
  - {text: Patrols, at: "2915", style: note}

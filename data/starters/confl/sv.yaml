# yaml-language-server: $schema=frayprint.schema.json
#
# En spelkväll för Frayprint. Gör den till din, spara och kör:  frayprint build night.yaml
# Gör indrag med mellanslag. Sätt "citattecken" runt text med kolon eller #. Bara `namn` måste anges.

titel: Min spelkväll
språk: sv                     # sv eller en
utgåva: 2014                  # 2014 eller 2024: utgåvan som monster och besvärjelser hämtas ur
papper: a4                    # a4 eller letter

hjältar:
  # En klass ger CONFL-protokoll. Kampfärdighet ger initiativbrädet.
  - namn: Ada
    klass: Krigare 3
    folkslag: Dvärg
    ac: 18
    fart: 25
    ljus: ja                  # håller ett ljus
    handlingar: [Handaxe]     # besvärjelser och vapen slås upp på sina engelska namn
    # smidighet: 12
    # kampfärdighet: 15

  - namn: Bram
    klass: Tjuv 3
    folkslag: Hob
    ac: 14
    fart: 25
    handlingar: [Shortbow]

  - namn: Cleo
    klass: Magiker 3
    ac: 12
    fart: 30
    rank: back                # front om inget anges
    handlingar: [Fire Bolt, Burning Hands]

# Dina egna monster. De i SRD är inbyggda; hitta dem med:  frayprint search goblin
monster:
  - namn: Källarsmygare
    hp: 22
    ac: 13
    fart: 30
    handlingar:
      - namn: Bett
        sort: närstrid        # närstrid eller avstånd
        träff: 4
        skada: 2T4+2

  - namn: Hövding Nässla
    baserad på: Goblin
    hp: 21

strider:
  - namn: Bråk i källaren
    miljö: grotta             # eller skog, kullar, träsk, stad med flera
    hemmaplan: monstren       # hjältarna eller monstren
    anteckningar: Tunnorna går att rulla nerför trappan.
    monster:
      - Källarsmygare
      - 2 Giant Rat

  - namn: Bakhåll på vägen
    miljö: skog
    hemmaplan: monstren
    överraskade: hjältarna
    monster:
      - Hövding Nässla
      - 4 Goblin

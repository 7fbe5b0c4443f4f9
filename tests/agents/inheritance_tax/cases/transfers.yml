# Gifts and estates in 2026. A source that names articles means that the case was worked from them, as shown.

- name: from a parent to an adult
  source: 홈택스 증여세 간편계산, second-hand
  tool: gift
  given: {amount: 300_000_000, giver: parent}
  figures: {과세표준: 250_000_000, 산출세액: 40_000_000, 납부세액: 38_800_000}

- name: a minor has the smaller allowance
  source: 제53조 제2호; (5,000만 − 2,000만) × 10% × 97%
  tool: gift
  given: {amount: 50_000_000, giver: parent, age: 18}
  figures: {증여재산공제: 20_000_000, 납부세액: 2_910_000}

- name: at nineteen the full allowance applies
  source: 제53조 제2호, 민법 제4조
  tool: gift
  given: {amount: 50_000_000, giver: parent, age: 19}
  figures: {납부세액: 0}

- name: a friend has no allowance
  source: 제53조; 1,000만 × 10% × 97%
  tool: gift
  given: {amount: 10_000_000, giver: other}
  figures: {과세표준: 10_000_000, 납부세액: 970_000}

- name: the marriage allowance is not for gifts from in-laws
  source: 제53조의2; (1억 − 1,000만) × 10% × 97%
  tool: gift
  given: {amount: 100_000_000, giver: relative, marriage_or_birth: true}
  figures: {납부세액: 8_730_000}

- name: skipping a generation
  source: 제57조; 500만 × 130% × 97%
  tool: gift
  given: {amount: 100_000_000, giver: grandparent}
  figures: {세대생략할증: 1_500_000, 납부세액: 6_305_000}

- name: no surcharge once the parent has died
  source: 제57조 제1항 단서
  tool: gift
  given: {amount: 100_000_000, giver: grandparent, parent_dead: true}
  figures: {납부세액: 4_850_000}

- name: a large gift to a minor grandchild
  source: 제57조; (29.8억 × 40% − 1.6억) × 40%
  tool: gift
  given: {amount: 3_000_000_000, giver: grandparent, minor: true}
  figures: {산출세액: 1_032_000_000, 세대생략할증: 412_800_000}

- name: a second gift from a grandparent pays the surcharge once
  source: 시행령 제46조의3; (2,000만 + 600만 − 150만 − 500만) × 97%
  tool: gift
  given: {amount: 100_000_000, giver: grandparent, earlier_gifts: 100_000_000}
  figures: {세대생략할증: 4_500_000, 납부세액: 18_915_000}

- name: a small earlier gift is not added, but has used its allowance
  source: 제47조 제2항, 제53조; 6,000만 − (5,000만 − 500만)
  tool: gift
  given: {amount: 60_000_000, giver: parent, earlier_gifts: 5_000_000}
  figures: {과세표준: 15_000_000}

- name: children alone take the lump deduction
  source: 제21조; 12억 − 1,000만 − 5억
  tool: estate
  given: {estate: 1_200_000_000, spouse: false, children: 2, funeral: 30_000_000}
  figures: {과세표준: 690_000_000, 산출세액: 147_000_000, 납부세액: 142_590_000}

- name: young children make the itemised deductions larger
  source: 제20조; 2억 + 3 × 5,000만 + (16 + 14 + 9) × 1,000만
  tool: estate
  given: {estate: 1_000_000_000, spouse: false, child_ages: [3, 5, 10]}
  figures: {인적공제: 540_000_000, 과세표준: 255_000_000}

- name: the spouse deduction stops at the legal share
  source: 제19조; (20억 − 2억) × 1.5 ÷ 2.5
  tool: estate
  given: {estate: 2_000_000_000, debts: 200_000_000, children: 1, spouse_gets: 1_500_000_000}
  figures: {배우자공제: 1_080_000_000, 과세표준: 215_000_000}

- name: a spouse who inherits alone has no lump deduction
  source: 제21조 제2항; 40억 − 500만 − 2억 − 30억
  tool: estate
  given: {estate: 4_000_000_000, spouse: true, children: 0}
  figures: {기초공제: 200_000_000, 배우자공제: 3_000_000_000, 과세표준: 795_000_000}

- name: savings and a shared home
  source: 제22조, 제23조의2; 20억 − 500만 − 5억 − 1억 − 6억
  tool: estate
  given: {estate: 2_000_000_000, spouse: false, financial: 500_000_000, shared_home: 900_000_000}
  figures: {금융재산공제: 100_000_000, 동거주택공제: 600_000_000, 과세표준: 795_000_000}

- name: an earlier gift is added and its tax credited
  source: 제13조, 제28조; tax on 7.95억, less the 4,000만 on the gift's 2.5억
  tool: estate
  given: {estate: 1_000_000_000, spouse: false, earlier_gifts: 300_000_000}
  figures: {산출세액: 178_500_000, 증여세액공제: 40_000_000, 납부세액: 134_345_000}

- name: deductions cannot shelter an earlier gift
  source: 제24조 제3호; the base is the gift's own 5.5억
  tool: estate
  given: {estate: 200_000_000, spouse: true, earlier_gifts: 600_000_000}
  figures: {과세표준: 550_000_000, 납부세액: 0}

- name: gifts from both parents share one allowance
  source: 제47조, 제53조; (1억 + 5,000만 − 5,000만) × 10% × 97%
  tool: gift
  given: {amount: 100_000_000, more_amounts: [50_000_000], giver: parent}
  figures: {증여재산: 150_000_000, 납부세액: 9_700_000}

- name: an estate given in parts
  source: 제14조, 제21조, 제22조; 15억 − 2억 − 500만 − 5억 − 3억 × 20%, then 9,000만 + 30% × 2.35억
  tool: estate
  given: {estate: 1_200_000_000, more_assets: [300_000_000], financial: 300_000_000, debts: 200_000_000, children: 2}
  figures: {상속재산: 1_500_000_000, 과세표준: 735_000_000, 산출세액: 160_500_000}

- name: a gift that enters every band
  source: 제26조, 제53조; 10억 4,000만 + 50% × 9.5억
  tool: gift
  given: {amount: 4_000_000_000, giver: parent}
  figures: {산출세액: 1_515_000_000}

- name: a spouse has the largest allowance
  source: 제53조 제1호; (7억 − 6억) × 10% × 97%
  tool: gift
  given: {amount: 700_000_000, giver: spouse}
  figures: {증여재산공제: 600_000_000, 납부세액: 9_700_000}

- name: from a child to a parent
  source: 제53조 제3호; (8,000만 − 5,000만) × 10% × 97%
  tool: gift
  given: {amount: 80_000_000, giver: child}
  figures: {증여재산공제: 50_000_000, 납부세액: 2_910_000}

- name: the marriage allowance comes on top of a parent's
  source: 제53조의2; (2억 − 5,000만 − 1억) × 10% × 97%
  tool: gift
  given: {amount: 200_000_000, giver: parent, marriage_or_birth: true}
  figures: {과세표준: 50_000_000, 납부세액: 4_850_000}

- name: the cap on interment, and the least for a spouse and for savings
  source: 상속세 및 증여세법 제19조, 제22조 and 시행령 제9조
  tool: estate
  given: {estate: 2_000_000_000, spouse: true, children: 2, interment: 8_000_000, financial: 50_000_000}
  figures: {장례비: 10_000_000, 배우자공제: 500_000_000, 금융재산공제: 20_000_000}

- name: the most for savings
  source: 상속세 및 증여세법 제22조
  tool: estate
  given: {estate: 3_000_000_000, spouse: false, financial: 2_000_000_000}
  figures: {금융재산공제: 200_000_000}

- name: the smallest base on which an estate is taxed
  source: 상속세 및 증여세법 제25조 제2항; 50만 × 10%
  tool: estate
  given: {estate: 505_500_000, spouse: false}
  figures: {산출세액: 50_000}

- name: the smallest base on which a gift is taxed
  source: 상속세 및 증여세법 제55조 제2항; 50만 × 10%
  tool: gift
  given: {amount: 500_000, giver: other}
  figures: {산출세액: 50_000}

- name: above 5억, earlier gifts limit the deductions and their tax is credited
  source: 상속세 및 증여세법 제24조 and 제28조; 3억 − 5,000만
  tool: estate
  given: {estate: 210_000_000, spouse: false, earlier_gifts: 300_000_000}
  figures: {과세표준: 250_000_000, 증여세액공제: 40_000_000}

- name: earlier gifts of exactly 1,000만 are added
  source: 상속세 및 증여세법 제47조 제2항
  tool: gift
  given: {amount: 100_000_000, giver: parent, earlier_gifts: 10_000_000}
  figures: {이전증여: 10_000_000}

- name: a minor who gets exactly 20억 pays the lower surcharge
  source: 상속세 및 증여세법 제57조; (19.8억 × 40% − 1.6억) × 30%
  tool: gift
  given: {amount: 2_000_000_000, giver: grandparent, minor: true}
  figures: {세대생략할증: 189_600_000}

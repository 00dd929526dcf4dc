// A made-up Unity game of any size, with the mix of a real one: motion, calls between files, menus, data and comments.

export interface GameFile {
  path: string;
  code: string;
}

/** One in ten has a fault: its drag takes the same share in every frame. */
const enemy = (n: number): string => `using System.Collections;
using UnityEngine;

/// <summary>Chases the player, and fires when it is near.</summary>
public class Enemy${n} : MonoBehaviour
{
    public float speed = ${3 + (n % 7)}f;
    public float range = 12f;
    [SerializeField] private Weapon${n} weapon;
    [SerializeField] private Panel${n} panel;
    private Transform player;
    private Vector3 velocity;
    private int health = 100;

    void Start()
    {
        player = GameObject.FindWithTag("Player").transform;
        panel.Show("Enemy ${n}", health);
    }

    void Update()
    {
        if (player == null)
        {
            return;
        }
        Vector3 offset = player.position - transform.position;
        if (offset.magnitude > range)
        {
            Steer(offset.normalized, Time.deltaTime);
        }
        else
        {
            weapon.Cool(Time.deltaTime);
        }
        // Drag keeps it from orbiting the player.
        velocity *= ${n % 10 === 0 ? "0.95f" : "Mathf.Exp(-3f * Time.deltaTime)"};
        transform.position += velocity * Time.deltaTime;
    }

    void Steer(Vector3 direction, float dt)
    {
        velocity += direction * speed * dt;
    }

    void OnCollisionEnter(Collision hit)
    {
        if (hit.gameObject.CompareTag("Bullet"))
        {
            health -= 10;
            panel.Show("Enemy ${n}", health);
            StartCoroutine(Flash());
        }
    }

    IEnumerator Flash()
    {
        GetComponent<Renderer>().material.color = Color.red;
        yield return new WaitForSeconds(0.2f);
        GetComponent<Renderer>().material.color = Color.white;
    }
}
`;

const weapon = (n: number): string => `using UnityEngine;

public class Weapon${n} : MonoBehaviour
{
    public GameObject bullet;
    public AudioSource sound;
    public float interval = 0.5f;
    private float wait;

    public void Cool(float dt)
    {
        wait -= dt;
        if (wait <= 0f)
        {
            wait = interval;
            Fire();
        }
    }

    private void Fire()
    {
        GameObject shot = Instantiate(bullet, transform.position, transform.rotation);
        shot.GetComponent<Rigidbody>().AddForce(transform.forward * 20f, ForceMode.Impulse);
        sound.Play();
    }
}
`;

const panel = (n: number): string => `using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

// What the player sees of one enemy, and the best scores against it.
public class Panel${n} : MonoBehaviour
{
    public Text title;
    public Slider bar;
    private readonly List<int> scores = new List<int>();

    public void Show(string name, int health)
    {
        title.text = name + ": " + health.ToString();
        bar.value = health / 100f;
        gameObject.SetActive(health > 0);
    }

    public void Load()
    {
        scores.Clear();
        for (int place = 0; place < 10; place++)
        {
            scores.Add(PlayerPrefs.GetInt("score${n}-" + place, 0));
        }
    }

    public void Save(int score)
    {
        scores.Add(score);
        scores.Sort((a, b) => b.CompareTo(a));
        for (int place = 0; place < scores.Count; place++)
        {
            PlayerPrefs.SetInt("score${n}-" + place, scores[place]);
        }
        PlayerPrefs.Save();
    }
}
`;

/** About `lines` lines, and how many of its files are faulty. */
export function madeUpGame(lines: number): { files: GameFile[]; faulty: number } {
  const parts = { Enemy: enemy, Weapon: weapon, Panel: panel };
  const count = Math.round(lines / Object.values(parts).reduce((sum, part) => sum + part(0).split("\n").length - 1, 0));
  const files = Array.from({ length: count }, (_, n) =>
    Object.entries(parts).map(([name, part]) => ({
      path: `Assets/${Math.floor(n / 20)}/${name}${n}.cs`,
      code: part(n),
    })),
  );
  return { files: files.flat(), faulty: Math.ceil(count / 10) };
}
